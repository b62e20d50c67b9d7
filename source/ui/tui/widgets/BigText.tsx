import {range} from '../../../core/numbers.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {cut} from './columns.ts';
import {Tint} from './Tint.tsx';
import {type Tone, useTheme} from './theme.ts';
import type {Extent} from './tray/geometry.ts';

const SPACE = '.. .. .. .. ..';

// A pixel font. A glyph is five rows of pixels, with spaces between them. Two rows of pixels make one row of half blocks.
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
	// An accent takes a sixth row. One above the letter also takes a row of the letter, to leave a gap.
	ą: '.###. #...# ##### #...# #...# ...#.',
	ę: '##### #.... ####. #.... ##### ...#.',
	å: '..#.. ..... .###. #...# ##### #...#',
	ä: '.#.#. ..... .###. #...# ##### #...#',
	ö: '.#.#. ..... .###. #...# #...# .###.',
	İ: '..#.. ..... .###. ..#.. ..#.. .###.',
	é: '...## ..... ##### ###.. #.... #####',
	ë: '.#.#. ..... ##### ###.. #.... #####',
	á: '...## ..... .###. #...# ##### #...#',
	í: '...## ..... .###. ..#.. ..#.. .###.',
	ú: '...## ..... #...# #...# #...# .###.',
	ü: '.#.#. ..... #...# #...# #...# .###.',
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
	' ': SPACE,
};

/** Pairs of letters whose capitals look alike. The first is drawn as the second. */
const LOOK_ALIKES = 'Ii аa вb еe кk мm нh оo рp сc тt хx іi αa βb γг εe ζz ηh ιi κk μm νn οo πп ρp τt υy φф χx';
for (const pair of LOOK_ALIKES.split(' ')) GLYPHS[pair.charAt(0)] = GLYPHS[pair.charAt(1)]!;

export const FONT_HEIGHT = 5;

export const hasGlyph = (letter: string) => letter in GLYPHS;

const rowsOf = (character: string) => (GLYPHS[character] ?? SPACE).split(' ');

/** An accented letter at its full height, under a thinner accent and a gap. */
function withThinAccent(letter: string, scale: number): boolean[][] {
	const accent = pixelsOf(letter, scale).slice(0, Math.max(1, scale - 1));
	const gap = accent.slice(0, 1).map(row => row.map(() => false));
	return [...accent, ...gap, ...pixelsOf(letter.normalize('NFD').charAt(0), scale)];
}

/** One letter, as large as fits in so many pixels of height, up to a scale. Undefined if it has no glyph. */
export function letterPixels(letter: string, largest: number, height: number): boolean[][] | undefined {
	for (let scale = hasGlyph(letter) ? largest : 0; scale > 0; scale--) {
		const hasAccentAbove = rowsOf(letter)[1] === '.....' && letter.normalize('NFD') !== letter;
		const ways = [...(hasAccentAbove ? [withThinAccent(letter, scale)] : []), pixelsOf(letter, scale)];
		const fitting = ways.find(({length}) => length <= height);
		if (fitting) return fitting;
	}
	return undefined;
}

/** Lower-case text as rows of pixels, each made `scale` wide and tall. A character without a glyph is left blank. */
export function pixelsOf(text: string, scale: number): boolean[][] {
	const glyphs = [...text].map(rowsOf);
	return range(Math.max(FONT_HEIGHT, ...glyphs.map(({length}) => length)) * scale).map(y =>
		[
			...glyphs
				.map(glyph => glyph[Math.floor(y / scale)] ?? '.'.repeat(pixelWidth(glyph)))
				.join('.')
				.replace(/./g, '$&'.repeat(scale)),
		].map(pixel => pixel === '#'),
	);
}

/** The width of a picture whose rows are all as long. */
export const pixelWidth = (rows: readonly {length: number}[]) => rows[0]?.length ?? 0;

export const bigTextRows = (scale: number) => Math.ceil((FONT_HEIGHT * scale) / 2);

/** Two rows of pixels to a line of text. With an odd number of rows, the first line's upper half is empty. */
export const inHalfBlocks = (pixels: boolean[][]) =>
	pixels.flatMap((lower, y) =>
		(pixels.length - y) % 2 === 1
			? lower.map((on, x) => ' ▄▀█'[(pixels[y - 1]?.[x] ? 2 : 0) + (on ? 1 : 0)]).join('')
			: [],
	);

/** Text in large letters. At scale 0, or where the terminal or the font cannot draw them, it is in ordinary capitals. */
export function BigText({text, tone, scale = 1}: {text: string; tone: Tone; scale?: number}) {
	const {unicode} = useTheme();
	const isInFont = scale > 0 && [...text.toLowerCase()].every(hasGlyph);
	const capitals = [...text.toUpperCase()].join(isInFont ? ' ' : '');
	const rows = Math.max(1, bigTextRows(scale));
	const padded = range(rows).map(row => (row === rows >> 1 ? capitals : ' '));
	return (
		<Tint tone={tone} bold>
			{(unicode && isInFont ? inHalfBlocks(pixelsOf(text.toLowerCase(), scale)) : padded).join('\n')}
		</Tint>
	);
}

/** The scale for a screen's headline, and the rows that it takes. */
export function headlineIn({columns, rows}: WindowSize, text: string) {
	const pixels = pixelsOf(text.toLowerCase(), 1);
	const scale = Math.min(rows >= 44 ? 2 : rows >= 22 ? 1 : 0, Math.floor((columns - 2) / pixelWidth(pixels)));
	return {scale, rows: Math.max(1, Math.ceil((pixels.length * scale) / 2))};
}

/** The largest scale at which some text fits in some room, or 0. */
export function scaleWithin(text: string, {width, height}: Extent): number {
	const pixels = pixelsOf(text.toLowerCase(), 1);
	const isInFont = [...text.toLowerCase()].every(hasGlyph);
	return isInFont ? Math.floor(Math.min(width / pixelWidth(pixels), (2 * Math.floor(height)) / pixels.length)) : 0;
}

/** Text in the largest letters that fit, up to a scale, or else as it is written, in one line. */
export function Headline({
	text,
	tone,
	largest = Infinity,
	...room
}: {text: string; tone: Tone; largest?: number} & Extent) {
	const scale = Math.min(largest, scaleWithin(text, room));
	return scale > 0 ? (
		<BigText text={text} tone={tone} scale={scale} />
	) : (
		<Tint tone={tone} bold>
			{cut(text, room.width)}
		</Tint>
	);
}
