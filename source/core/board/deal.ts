import {cached} from '../cache.ts';
import {range} from '../numbers.ts';
import {pick, type Random, shuffle} from '../random.ts';
import type {Kit} from '../words/language.ts';
import {ALPHABET} from '../words/letters.ts';
import {type Board, type Size, squareBoard} from './board.ts';

/** The faces of each die, as printed. Never reorder them: the board that a seed gives depends on the order. */
export type Dice = readonly (readonly string[])[];

/** Parses dice written as `AEIOQuZ RIFOBX`: a capital or `#` starts a face, and a space starts a die. */
export const parseDice = (dice: string): Dice =>
	dice
		.trim()
		.split(/\s+/)
		.map(die => [...die.matchAll(/[^a-z][a-z]?/g)].flat());

export const CLASSIC_DICE = parseDice(`
	RIFOBX IFEHEY DENOWS UTOKND HMSRAO LUPETS ACITOA YLGKUE
	QuBMJOA EHISPN VETIGN BALIYT EZAVND RALESC UWILRG PACEMD`);

export const MODERN_DICE = parseDice(`
	AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
	DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ`);

export const BIG_DICE = parseDice(`
	AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
	CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
	EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU`);

export const SUPER_BIG_DICE = parseDice(`
	AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
	AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN
	CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST
	EILPST EIO### EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ
	NOOTUW OOOTTU`);

export const DICE_SETS = ['classic', 'modern'] as const;
export const TILE_SOURCES = [...DICE_SETS, 'letters'] as const;
export type TileSource = (typeof TILE_SOURCES)[number];

// A fair board may take thousands of shakes.
const kitDice = new Map<string, Dice>();

/** A random board, with no check of its words. Only English 4×4 has a choice of dice; `kit` has another language's. */
export function shake(source: TileSource, size: Size, random: Random, kit?: Pick<Kit, 'letters' | 'dice'>): Board {
	const randomLetter = () => pick(random, kit?.letters ?? ALPHABET);
	if (source === 'letters') return squareBoard(size, range(size * size).map(randomLetter));
	const dice = kit
		? cached(kitDice, kit.dice[size]!, () => parseDice(kit.dice[size]!))
		: {4: source === 'modern' ? MODERN_DICE : CLASSIC_DICE, 5: BIG_DICE, 6: SUPER_BIG_DICE}[size];
	const faces = shuffle(random, dice).map(die => pick(random, die).toLowerCase());
	return squareBoard(size, faces);
}
