import {MAX_SIDE, MIN_SIDE} from '../../core/board/board.ts';
import {MAX_NOTATION_LENGTH} from '../../core/board/notation.ts';
import type {DiceFault} from '../../core/board/own-dice.ts';
import type {ChallengeFault} from '../../core/challenge/challenge-code.ts';
import {type Fault, faultOf} from '../../core/faults.ts';
import {type LineUpFault, printable} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {isSpelling} from '../../core/words/letters.ts';
import type {BadEntry, Notice} from '../../host/notices.ts';
import {USUAL_PORT} from '../../protocol/limits.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {groupedNumber, shortened} from './format.ts';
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

type Phrase = () => string;

/** The phrase for a system's error code, if there is one. `same` has the codes that share another's. */
function phraseFor(phrases: Record<string, Phrase>, errno = '', same: Record<string, string>): string | undefined {
	const key = same[errno] ?? errno;
	return Object.hasOwn(phrases, key) ? phrases[key]?.() : undefined;
}

const SAME_FILE_ERRORS = {EACCES: 'denied', EPERM: 'denied', ENOTDIR: 'notAFolder', EEXIST: 'notAFolder'};

function unreachableText({dialFaults: say}: Catalogue, fault: Fault & {code: 'unreachable'}): string {
	const {host, errno, detail = '', opening} = fault;
	if (errno === 'needs-tls') return say.needsTls({host, target: detail});
	if (errno === 'redirect') return say.redirect({host, target: detail});
	if (errno === 'forbidden' || errno === 'busy') return say[errno]({host});
	if (errno === 'tls-alert') return say.tlsAlert({host});
	if (errno === 'ERR_TLS_CERT_ALTNAME_INVALID') return say.otherName({host, hasNames: detail !== '', names: detail});
	if (errno === 'CERT_HAS_EXPIRED' || errno === 'CERT_NOT_YET_VALID') return say.outOfDate({host});
	if (/CERT|UNABLE_TO_/.test(errno)) return say.certificate({host, errno});
	if (opening && errno === 'ECONNREFUSED') return say.noServer({host, port: USUAL_PORT});
	const reason = phraseFor(say.errors, errno, {ENETUNREACH: 'EHOSTUNREACH'}) ?? say.failed({errno});
	return say.nobodyHome({host, reason});
}

function otherWindowText({otherWindow: say}: Catalogue, {game, openAt}: Fault & {code: 'open-elsewhere'}): string {
	const {pid, terminal, suspended} = openAt;
	const process = terminal ? say.processOn({pid, terminal}) : say.process({pid});
	return say[suspended ? 'suspended' : 'open']({game: say.games[game](), process});
}

/** The faults that have one phrase each, by their code. A phrase gets a fault's details, and its cause as `reason`. */
type Simple = {[Code in Exclude<keyof Catalogue['faults'], 'full'>]: Fault & {code: Code}};

function simpleFaultText<Code extends keyof Simple>(say: Catalogue, code: Code, fault: Simple[Code], reason: string) {
	const phrases: {[Each in keyof Simple]: (details: Simple[Each] & {reason: string}) => string} = say.faults;
	return phrases[code]({...fault, reason});
}

export function faultText(say: Catalogue, fault: Fault): string {
	switch (fault.code) {
		case 'system':
			return phraseFor(say.systemErrors, fault.errno, SAME_FILE_ERRORS) ?? fault.message;
		case 'cannot-listen': {
			const reason = phraseFor(say.listenFaults.errors, fault.errno, {EAI_AGAIN: 'ENOTFOUND'}) ?? fault.message;
			return say.listenFaults[fault.purpose]({...fault, reason});
		}
		case 'unreachable':
			return unreachableText(say, fault);
		case 'throttled':
			return fault.retry ? say.dialFaults.limits[fault.retry.limit](fault.retry) : say.faults.throttled(fault);
		case 'full':
			return say.faults.full({seats: LIMITS.roomPlayers.max});
		case 'too-many-forms':
			return say.faults[fault.code]({...fault, most: groupedNumber(say, fault.most)});
		case 'open-elsewhere':
			return otherWindowText(say, fault);
		default:
			return simpleFaultText(say, fault.code, fault, 'cause' in fault ? faultText(say, fault.cause) : '');
	}
}

/** What went wrong, in words. Use it in place of an error's `message`. */
export const errorText = (say: Catalogue, error: unknown) => faultText(say, faultOf(error));

const BAD_ENTRIES_NAMED = 3;
const MAX_VALUE_SHOWN = 24;

function badEntryText({notices}: Catalogue, entry: BadEntry): string {
	const {field = '', value: whole} = entry;
	const value = whole.length > MAX_VALUE_SHOWN ? `${whole.slice(0, MAX_VALUE_SHOWN)}...` : whole;
	return `${notices.entries[entry.kind](entry)} (${notices.complaints[entry.complaint]({hasField: field !== '', field, value})})`;
}

function damageText(say: Catalogue, {original, badEntries, ...notice}: Notice & {code: 'damaged'}): string {
	const what = say.notices.files[notice.what]();
	if (badEntries.length === 0) return say.notices.damaged({what, original});
	const named = badEntries.slice(0, BAD_ENTRIES_NAMED).map(entry => badEntryText(say, entry));
	const count = badEntries.length - named.length;
	return say.notices.salvaged({
		what,
		original,
		entries: [...named, ...(count > 0 ? [say.count.more({count})] : [])].join(', '),
	});
}

function describeNotice(say: Catalogue, notice: Notice): string {
	const {notices} = say;
	switch (notice.code) {
		case 'damaged':
			return damageText(say, notice);
		case 'lost-words':
			return notices['lost-words'](notice) + (notice.path ? ` (${notice.path})` : '');
		case 'no-short-words':
			return notices['no-short-words']();
		case 'stems-only':
			return notices['stems-only'](notice);
		case 'capitalised':
		case 'skipped-words':
			return notices[notice.code]({...notice, example: shortened(notice.example, 20)});
		case 'passed-over':
			return faultText(say, {code: 'open-elsewhere', game: 'latest', openAt: notice.openAt});
		case 'newer':
			return notices.newer({path: notice.path, what: notices.files[notice.what]()});
		case 'unreadable':
		case 'unsaved':
			return notices[notice.code]({
				...notice,
				what: notices.files[notice.what](),
				reason: faultText(say, notice.cause),
			});
	}
}

export const noticeText = (say: Catalogue, notice: Notice) => printable(describeNotice(say, notice));
