import {parseBoard} from '../../source/core/board/notation.ts';
import {packWords} from '../../source/core/words/pack.ts';
import {openWordData} from '../../source/storage/packs/word-data.ts';
import {DIST} from './program.ts';

export const wordData = openWordData(DIST, () => {});

/** The real dictionary, as the build packed it. */
export const builtIn = wordData.words();

/** A small dictionary of common words. */
export const lexiconOf = (...words) => ({nodes: packWords(words, () => ({level: 10, withheld: false})), custom: false});

export const languageOf = id => wordData.languages().find(({language}) => language.id === id).language;

/** Rows that are left out of a 4×4 board are XXXX. */
export function board(text, bareQ = 'qu') {
	const rows = text.split('/');
	const padded =
		rows[0].replace(/\[\w+]/g, 'X').length === 4
			? [...rows, 'XXXX', 'XXXX', 'XXXX'].slice(0, Math.max(4, rows.length))
			: rows;
	const parsed = parseBoard(padded.join('/'), bareQ);
	if (!parsed.ok) throw new Error(`Bad test board ${text}`);
	return parsed.value;
}

export const SAMPLE = 'OTHU/JXPN/WAWY/EUYT';
export const RICH = 'PERS/LATG/SINE/TERS';
/** The richest that a hill climb found: over 4,700 words. */
export const RICH_6 = 'SGDERS/RENICE/EATOPA/TSLRMS/SEIAEI/RGNTSD';

export const SPELLING_WORDS =
	'because friend school people little through thought enough answer believe island knight weather science library minute often earth heart busy'.split(
		' ',
	);
