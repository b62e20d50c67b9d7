import {BOT_LEVELS, handicapOf, NO_HANDICAP, type PlayerSpec} from '../../../core/game/players.ts';
import {isMatch, isOnPaper, LIMITS, type Rules} from '../../../core/game/rules.ts';
import {range} from '../../../core/numbers.ts';
import type {Language} from '../../../core/words/language.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {say} from '../../messages/temporary.ts';
import {upTo} from '../field.ts';
import type {SetupDraft} from '../screen-data.ts';
import {cut} from '../widgets/columns.ts';
import {cycle, type Row} from '../widgets/form.tsx';
import {including, ruleRows} from './setup-rows.ts';

const SEAT_KINDS = ['empty', 'person', ...BOT_LEVELS] as const;

export const acceptName = upTo(LIMITS.nameLength.max);

const withSeat = (draft: SetupDraft, index: number, seat: PlayerSpec | null): SetupDraft => ({
	...draft,
	seats: draft.seats.toSpliced(index, 1, seat),
});

const HANDICAP_ABOUT = 'A longer shortest word evens the odds. Words too short for them cancel nobody.';

/** Steps through no handicap and the usual ones. */
export function handicapStep<Value>(
	_say: Catalogue,
	rules: Rules,
	player: {minLength?: number},
	change: (minLength: number) => Value,
) {
	const current = handicapOf(rules, player) ?? NO_HANDICAP;
	const usual = [1, 2, 3, 4].map(more => rules.minLength + more).filter(length => length <= LIMITS.minLength.max);
	return cycle(including([NO_HANDICAP, ...usual], current), current, change);
}

function handicapRows(draft: SetupDraft, rules: Rules): Row<SetupDraft>[] {
	return draft.seats.flatMap((seat, index) => {
		if (!seat || !('name' in seat) || seat.name.trim() === '') return [];
		const minLength = handicapOf(rules, seat);
		return {
			label: `Handicap ${cut(seat.name.trim(), 17)}`,
			shown: minLength ? `${minLength}+ letters` : 'none',
			about: HANDICAP_ABOUT,
			step: handicapStep(say, rules, seat, minLength => withSeat(draft, index, {...seat, minLength})),
		};
	});
}

function seatRow(draft: SetupDraft, rules: Rules, index: number): Row<SetupDraft> {
	const seat = draft.seats[index] ?? null;
	const put = (next: PlayerSpec | null) => withSeat(draft, index, next);
	const kind = seat === null ? 'empty' : 'name' in seat ? 'person' : seat.level;
	const row = {
		label: `Player ${index + 1}`,
		step: cycle(SEAT_KINDS, kind, next =>
			put(next === 'empty' ? null : next === 'person' ? {name: ''} : {level: next}),
		),
	};
	if (!seat || 'level' in seat) {
		return {
			...row,
			shown: seat ? `opponent: ${seat.level}` : 'nobody',
			about: "Type a person's name, or choose an opponent from easy to expert.",
			startText: (name: string) => put({name: acceptName(name) ?? ''}),
		};
	}
	const text = {value: seat.name, accept: acceptName, change: (name: string) => put({...seat, name})};
	return {
		...row,
		shown: 'person: ',
		about: isOnPaper(rules)
			? 'Type a name. Each person needs a pen and paper.'
			: 'Type a name. People take turns at this keyboard.',
		text,
	};
}

/** An empty seat follows the last that is taken. */
const seatCount = ({seats}: SetupDraft) => Math.min(LIMITS.players.max, seats.length + (seats.at(-1) === null ? 0 : 1));

export const setupRows = (
	draft: SetupDraft,
	rules: Rules,
	boardGiven: boolean,
	languages: readonly Language[],
): Row<SetupDraft>[] =>
	isMatch(rules)
		? [
				...range(seatCount(draft)).map(index => seatRow(draft, rules, index)),
				...ruleRows(say, draft, rules, boardGiven, languages),
				...handicapRows(draft, rules),
			]
		: ruleRows(say, draft, rules, boardGiven, languages);
