import {listOf, type MissingWordList, openElsewhere} from '../../client/saved-games.ts';
import {MAX_SIDE, MIN_SIDE} from '../../core/board/board.ts';
import {MAX_NOTATION_LENGTH} from '../../core/board/notation.ts';
import type {DiceFault} from '../../core/board/own-dice.ts';
import type {ChallengeFault} from '../../core/challenge/challenge-code.ts';
import {type LineUpFault, printable} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {isSpelling} from '../../core/words/letters.ts';
import type {ListedSave, Notice} from '../../host/store.ts';
import {plural, shortened} from './format.ts';

export function notationFaultText(fault: DiceFault): string {
	switch (fault.code) {
		case 'dice-count':
			return `it has ${plural(fault.tiles, 'letter')}, and a set has 16, 25 or 36 dice`;
		case 'oblong':
			return `it has ${fault.rows} rows of ${fault.columns}, and the dice lie in a square`;
		case 'empty':
			return 'it has no tiles; write it as OTHU/JXPN/WAWY/EUYT';
		case 'too-long':
			return `it is longer than ${MAX_NOTATION_LENGTH} characters`;
		case 'character':
			return `row ${fault.row} has "${printable(fault.text)}", which is not a letter ${fault.language ? `of the ${fault.language} alphabet` : 'from A to Z'} or a # blank${!fault.language && isSpelling(fault.text) ? '; for another alphabet give --language' : ''}`;
		case 'brackets':
			return `row ${fault.row} has brackets that do not hold one or two letters, as [Th] does`;
		case 'uneven':
			return `row ${fault.row} has ${plural(fault.tiles, 'tile')} where ${fault.expected} are expected`;
		case 'not-square':
			return `a square has 9, 16, 25 or 36 tiles, and this has ${fault.tiles}; separate the rows with /`;
		case 'json':
			return 'it begins as JSON, but is not an array of rows such as ["OTHU","JXPN","WAWY","EUYT"]';
		case 'size':
			return `its first line says ${fault.stated.rows} by ${fault.stated.columns}, but it has ${fault.found.rows} rows of ${fault.found.columns}`;
		case 'shape':
			return `it has ${fault.rows} rows of ${fault.columns}, and each side must be ${MIN_SIDE} to ${MAX_SIDE} tiles`;
	}
}

export function lineUpFaultText(fault: LineUpFault): string {
	switch (fault.code) {
		case 'count':
			return `A match takes ${LIMITS.players.min} to ${LIMITS.players.max} players, not ${fault.count}.`;
		case 'no-person':
			return 'A match needs at least one person.';
		case 'empty-name':
			return 'Every person needs a name.';
		case 'long-name':
			return `The name "${shortened(fault.name, 20)}" is longer than ${LIMITS.nameLength.max} characters.`;
		case 'control-character':
			return 'A name cannot hold control characters.';
		case 'same-name':
			return `Two players have the same name, "${fault.name}". Give each their own.`;
	}
}

export const boardFaultText = (fault: DiceFault) => `Cannot read that board: ${notationFaultText(fault)}.`;

export const HANDICAP_RULE = `Give a name and a shortest word of up to ${LIMITS.minLength.max} letters, as in Ann=5.`;

export const unknownNameText = (name: string, players: readonly {name: string}[]) =>
	`There is a handicap for "${name}", but nobody has that name. The players are ${players.map(({name}) => name).join(', ')}.`;

const CODE_FAULT_TEXT = {
	'not-a-code': 'That is not a challenge code: they start with BGL.',
	oversized: 'That is too long to be a challenge code.',
	damaged: 'This challenge code is cut short or altered. Copy all of it again.',
	newer: 'This challenge code is from a newer release. Update Boggle to play it.',
} as const;

export const codeFaultText = (fault: ChallengeFault) =>
	typeof fault === 'string'
		? CODE_FAULT_TEXT[fault]
		: `This challenge is in the language "${fault.missing}", which you do not have, or have with other letters. Add it with: boggle languages add ${fault.missing} FILE`;

export const INITIALS_RULE = 'Initials are 1 to 3 letters or digits.';

const BAD_ENTRIES_NAMED = 3;

function damageText({what, original, badEntries}: Extract<Notice, {code: 'damaged'}>): string {
	if (badEntries.length === 0) return `The ${what} file was damaged, and has been moved aside to ${original}`;
	const more = badEntries.length - BAD_ENTRIES_NAMED;
	const named = [...badEntries.slice(0, BAD_ENTRIES_NAMED), ...(more > 0 ? [`${more} more`] : [])].join(', ');
	return `Left out of the ${what}: ${named}. The rest is in use, and the original is kept in ${original}`;
}

function describeNotice(notice: Notice): string {
	switch (notice.code) {
		case 'damaged':
			return damageText(notice);
		case 'lost-words':
			return `The word list has changed: ${plural(notice.count, 'scored word is', 'scored words are')} no longer in it, and will still count${notice.path ? ` (${notice.path})` : ''}`;
		case 'no-short-words':
			return 'The built-in list has no words of 2 letters. For those, give a list with --dictionary';
		case 'stems-only':
			return `Only the stems of the Hunspell dictionary ${notice.path} are read. For their endings too it needs to be unpacked, with ${notice.aff} beside it`;
		case 'capitalised':
			return `${plural(notice.count, 'capitalised entry', 'capitalised entries')} such as "${shortened(notice.example, 20)}" will score, and may be names; --skip-capitalised leaves them out of ${notice.path}`;
		case 'passed-over':
			return openElsewhere('The latest game', notice.openAt);
		case 'newer':
			return `The ${notice.what} file is from a newer release, so nothing is read or saved there: ${notice.path}`;
		case 'unreadable':
			return `Could not read the ${notice.what}: ${notice.cause} (${notice.path})`;
		case 'unsaved':
			return `Could not save the ${notice.what}: ${notice.cause} (${notice.path})`;
		case 'skipped-words':
			return `Skipped ${plural(notice.count, 'entry', 'entries')} that cannot be played, such as "${shortened(notice.example, 20)}", in ${notice.path}`;
	}
}

export const noticeText = (notice: Notice) => printable(describeNotice(notice));

export function missingListText({message, id}: MissingWordList, saves: readonly ListedSave[]): string {
	const number = saves.findIndex(({save}) => save.id === id) + 1;
	if (number > 0 && listOf(saves[number - 1]!.save) === null)
		return printable(`A saved game cannot go on. ${message.replace(/\.?$/, '.')}`);
	const command = `boggle resume ${number > 1 ? `${number} ` : ''}--dictionary FILE`;
	return printable(`${message} The saved game needs it. If it has moved, run: ${command}.`);
}
