import {listOf, type MissingWordList, openElsewhere} from '../../client/saved-games.ts';
import {MAX_SIDE, MIN_SIDE} from '../../core/board/board.ts';
import {MAX_NOTATION_LENGTH} from '../../core/board/notation.ts';
import type {DiceFault} from '../../core/board/own-dice.ts';
import type {ChallengeFault} from '../../core/challenge/challenge-code.ts';
import {type LineUpFault, printable} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {isSpelling} from '../../core/words/letters.ts';
import type {ListedSave, Notice} from '../../host/store.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {plural, shortened} from './format.ts';
import {nameOf} from './game.ts';

export function notationFaultText({notationFaults: say}: Catalogue, fault: DiceFault): string {
	switch (fault.code) {
		case 'empty':
		case 'json':
			return say[fault.code]();
		case 'dice-count':
		case 'not-square':
			return say[fault.code](fault);
		case 'oblong':
		case 'shape':
			return say[fault.code]({...fault, min: MIN_SIDE, max: MAX_SIDE});
		case 'too-long':
			return say['too-long']({most: MAX_NOTATION_LENGTH});
		case 'character': {
			const {row, language} = fault;
			const text = printable(fault.text);
			return language
				? say.character({row, text, language})
				: say.notAToZ({row, text, isLetter: isSpelling(fault.text)});
		}
		case 'brackets':
			return say.brackets(fault);
		case 'uneven':
			return say.uneven(fault);
		case 'size':
			return say.size({statedRows: fault.stated.rows, statedColumns: fault.stated.columns, ...fault.found});
	}
}

export const boardFaultText = (say: Catalogue, fault: DiceFault) =>
	say.notationFaults.cannotRead({reason: notationFaultText(say, fault)});

export function lineUpFaultText({playerFaults: say}: Catalogue, fault: LineUpFault): string {
	switch (fault.code) {
		case 'count':
			return say.count({...LIMITS.players, count: fault.count});
		case 'long-name':
			return say['long-name']({name: shortened(fault.name, 20), max: LIMITS.nameLength.max});
		case 'same-name':
			return say['same-name'](fault);
		default:
			return say[fault.code]();
	}
}

export const unknownNameText = (say: Catalogue, name: string, players: readonly {name: string}[]) =>
	say.playerFaults.unknownName({name, players: players.map(player => nameOf(say, player)).join(', ')});

export const codeFaultText = (say: Catalogue, fault: ChallengeFault) =>
	typeof fault === 'string' ? say.codeFaults[fault]() : say.codeFaults.missing(fault);

/** What went wrong, in words. Use it in place of an error's `message`. */
export const errorText = (_say: Catalogue, error: unknown) => (error instanceof Error ? error.message : String(error));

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

export const noticeText = (_say: Catalogue, notice: Notice) => printable(describeNotice(notice));

export function missingListText(_say: Catalogue, {message, id}: MissingWordList, saves: readonly ListedSave[]): string {
	const number = saves.findIndex(({save}) => save.id === id) + 1;
	if (number > 0 && listOf(saves[number - 1]!.save) === null)
		return printable(`A saved game cannot go on. ${message.replace(/\.?$/, '.')}`);
	const command = `boggle resume ${number > 1 ? `${number} ` : ''}--dictionary FILE`;
	return printable(`${message} The saved game needs it. If it has moved, run: ${command}.`);
}
