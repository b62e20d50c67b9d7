import {range} from '../../../core/numbers.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {Tint} from './Tint.tsx';
import {type Tone, useTheme} from './theme.ts';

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
	ł: '.#... .#.#. .##.. ##... .####',
	б: '##### #.... ####. #...# ####.',
	г: '##### #.... #.... #.... #....',
	д: '..##. .#.#. .#.#. ##### #...#',
	ж: '#.#.# #.#.# .###. #.#.# #.#.#',
	з: '####. ....# .###. ....# ####.',
	и: '#...# #..## #.#.# ##..# #...#',
	л: '..### .#..# .#..# .#..# #...#',
	п: '##### #...# #...# #...# #...#',
	у: '#...# #...# .#### ....# .###.',
	ф: '.###. #.#.# #.#.# .###. ..#..',
	ц: '#..#. #..#. #..#. ##### ....#',
	ч: '#...# #...# .#### ....# ....#',
	ш: '#.#.# #.#.# #.#.# #.#.# #####',
	щ: '#.#.#. #.#.#. #.#.#. ###### .....#',
	ъ: '##... .#... .###. .#..# .###.',
	ы: '#...# #...# ###.# #.#.# ###.#',
	ь: '#.... #.... ####. #...# ####.',
	э: '####. ....# ..### ....# ####.',
	ю: '#..#. #.#.# ###.# #.#.# #..#.',
	я: '.#### #...# .#### .#..# #...#',
	є: '.#### #.... ###.. #.... .####',
	δ: '..#.. .#.#. .#.#. #...# #####',
	θ: '.###. #...# ##### #...# .###.',
	λ: '..#.. .#.#. .#.#. #...# #...#',
	ξ: '##### ..... .###. ..... #####',
	σ: '##### .#... ..#.. .#... #####',
	ψ: '#.#.# #.#.# .###. ..#.. ..#..',
	ω: '.###. #...# #...# .#.#. ##.##',
	// A mark takes a sixth row. Under one that stands apart the letter gives up a row too, where room is short.
	ą: '.###. #...# ##### #...# #...# ...#.',
	ę: '##### #.... ####. #.... ##### ...#.',
	å: '..#.. ..... .###. #...# ##### #...#',
	ä: '.#.#. ..... .###. #...# ##### #...#',
	ö: '.#.#. ..... .###. #...# #...# .###.',
	ó: '...## ..... .###. #...# #...# .###.',
	ñ: '.###. ..... ##..# #.#.# #..## #...#',
	ń: '...## ..... ##..# #.#.# #..## #...#',
	ć: '...## ..... .#### #.... #.... .####',
	ś: '...## ..... .#### .#... ...#. ####.',
	ź: '...## ..... ##### ...#. .#... #####',
	ż: '..#.. ..... ##### ...#. .#... #####',
	й: '.###. ..... #..## #.#.# ##..# #...#',
	ї: '.#.#. ..... .###. ..#.. ..#.. .###.',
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

/** Each of these capitals is drawn as the one after it. */
const LOOK_ALIKES = 'аa вb еe кk мm нh оo рp сc тt хx іi αa βb γг εe ζz ηh ιi κk μm νn οo πп ρp τt υy φф χx';
for (const [letter, alike] of LOOK_ALIKES.split(' ')) GLYPHS[letter!] = GLYPHS[alike!]!;

export const FONT_HEIGHT = 5;

/** The whole plain letter, under a thin mark and a gap. */
function withThinMark(letter: string, scale: number): boolean[][] {
	const [mark] = pixelsOf(letter, scale);
	const marks = Array<boolean[]>(Math.max(1, scale - 1)).fill(mark!);
	return [...marks, mark!.map(() => false), ...pixelsOf(letter.normalize('NFD')[0]!, scale)];
}

/** One letter, as large as fits in so many pixels of height, up to a scale. Undefined if it has no glyph. */
export function letterPixels(letter: string, largest: number, height: number): boolean[][] | undefined {
	for (let scale = hasGlyph(letter) ? largest : 0; scale > 0; scale--) {
		const hasMarkAbove = GLYPHS[letter]!.split(' ')[1] === '.....' && letter.normalize('NFD') !== letter;
		const ways = [...(hasMarkAbove ? [withThinMark(letter, scale)] : []), pixelsOf(letter, scale)];
		const fitting = ways.find(({length}) => length <= height);
		if (fitting) return fitting;
	}
	return undefined;
}

/** Rows of pixels, each made `scale` wide and tall. It knows lower-case letters, digits, the colon, the dash and the space. */
export function pixelsOf(text: string, scale: number): boolean[][] {
	const glyphs = [...text].map(character => (GLYPHS[character] ?? GLYPHS[' ']!).split(' '));
	return range(Math.max(FONT_HEIGHT, ...glyphs.map(({length}) => length)) * scale).map(y =>
		[...glyphs.map(glyph => glyph[Math.floor(y / scale)] ?? '.'.repeat(glyph[0]!.length)).join('.')].flatMap(pixel =>
			Array<boolean>(scale).fill(pixel === '#'),
		),
	);
}

export const bigTextRows = (scale: number) => Math.ceil((FONT_HEIGHT * scale) / 2);

const bigText = (text: string, scale = 1) => inHalfBlocks(pixelsOf(text, scale));

export function inHalfBlocks(drawn: boolean[][]): string[] {
	const pixels = drawn.length % 2 === 0 ? drawn : [drawn[0]!.map(() => false), ...drawn];
	return range(pixels.length / 2).map(row =>
		pixels[2 * row]!.map((top, x) => ' ▄▀█'[(top ? 2 : 0) + (pixels[2 * row + 1]![x] ? 1 : 0)]).join(''),
	);
}

export const hasGlyph = (letter: string) => letter in GLYPHS;

/** As many rows as its scale takes, with or without the blocks to draw it. At scale 0 it is one plain row. */
export function BigText({text, tone, scale = 1}: {text: string; tone: Tone; scale?: number}) {
	const {unicode} = useTheme();
	const rows = bigTextRows(scale);
	const spaced = range(rows).map(row => (row === rows >> 1 ? [...text.toUpperCase()].join(' ') : ' '));
	return (
		<Tint tone={tone} bold>
			{scale === 0 ? text.toUpperCase() : (unicode ? bigText(text.toLowerCase(), scale) : spaced).join('\n')}
		</Tint>
	);
}

/** The scale for a screen's headline, and the rows that it takes. */
export function headlineIn({columns, rows}: WindowSize, text: string) {
	const width = pixelsOf(text.toLowerCase(), 1)[0]!.length;
	const scale = Math.min(rows >= 44 ? 2 : rows >= 22 ? 1 : 0, Math.floor((columns - 2) / width));
	return {scale, rows: Math.max(1, bigTextRows(scale))};
}
