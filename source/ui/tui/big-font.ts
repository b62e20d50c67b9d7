import {range} from '../../core/numbers.ts';

// Five pixels tall, a row between each pair of spaces. Two rows of pixels make one row of half blocks.
const GLYPHS: Record<string, string> = {
	a: '.###. #...# ##### #...# #...#',
	b: '####. #...# ####. #...# ####.',
	c: '.#### #.... #.... #.... .####',
	d: '####. #...# #...# #...# ####.',
	e: '##### #.... ####. #.... #####',
	f: '##### #.... ####. #.... #....',
	g: '.#### #.... #..## #...# .###.',
	h: '#...# #...# ##### #...# #...#',
	i: '.###. ..#.. ..#.. ..#.. .###.',
	j: '..### ...#. ...#. #..#. .##..',
	k: '#...# #..#. ###.. #..#. #...#',
	l: '#.... #.... #.... #.... #####',
	m: '#...# ##.## #.#.# #...# #...#',
	n: '#...# ##..# #.#.# #..## #...#',
	o: '.###. #...# #...# #...# .###.',
	p: '####. #...# ####. #.... #....',
	q: '.###. #...# #...# #..#. .##.#',
	r: '####. #...# ####. #..#. #...#',
	s: '.#### #.... .###. ....# ####.',
	t: '##### ..#.. ..#.. ..#.. ..#..',
	u: '#...# #...# #...# #...# .###.',
	v: '#...# #...# #...# .#.#. ..#..',
	w: '#...# #...# #.#.# ##.## #...#',
	x: '#...# .#.#. ..#.. .#.#. #...#',
	y: '#...# .#.#. ..#.. ..#.. ..#..',
	z: '##### ...#. ..#.. .#... #####',
	// Narrow and square, so that a score is never read as letters.
	0: '#### #..# #..# #..# ####',
	1: '.#. ##. .#. .#. ###',
	2: '#### ...# #### #... ####',
	3: '#### ...# .### ...# ####',
	4: '#..# #..# #### ...# ...#',
	5: '#### #... #### ...# ####',
	6: '#### #... #### #..# ####',
	7: '#### ...# ...# ...# ...#',
	8: '#### #..# #### #..# ####',
	9: '#### #..# #### ...# ####',
	':': '. # . # .',
	'-': '... ... ### ... ...',
	' ': '.. .. .. .. ..',
};

export const FONT_HEIGHT = 5;

/** Rows of pixels, each made `scale` wide and tall. It knows lower-case letters, digits, the colon, the dash and the space. */
export function pixelsOf(text: string, scale: number): boolean[][] {
	const glyphs = [...text].map(character => (GLYPHS[character] ?? GLYPHS[' ']!).split(' '));
	return range(FONT_HEIGHT * scale).map(y =>
		[...glyphs.map(glyph => glyph[Math.floor(y / scale)]).join('.')].flatMap(pixel =>
			Array<boolean>(scale).fill(pixel === '#'),
		),
	);
}

export const bigTextRows = (scale: number) => Math.ceil((FONT_HEIGHT * scale) / 2);

/** In half blocks. */
export function bigText(text: string, scale = 1): string[] {
	const drawn = pixelsOf(text, scale);
	const pixels = drawn.length % 2 === 0 ? drawn : [drawn[0]!.map(() => false), ...drawn];
	return range(pixels.length / 2).map(row =>
		pixels[2 * row]!.map((top, x) => ' ▄▀█'[(top ? 2 : 0) + (pixels[2 * row + 1]![x] ? 1 : 0)]).join(''),
	);
}
