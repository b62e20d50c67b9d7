// The set-up form's rows for the players of a match: who has each seat, and their handicaps.

import {BOT_LEVELS, handicapOf, isUnnamed, NO_HANDICAP, type PlayerSpec} from '../../../core/game/players.ts';
import {isOnPaper, LIMITS, type Rules} from '../../../core/game/rules.ts';
import {range} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {nameOf} from '../../text/game.ts';
import {upTo} from '../field.ts';
import type {SetupDraft} from '../screen-data.ts';
import {cut} from '../widgets/columns.ts';
import {cycle, type Row} from '../widgets/form.tsx';
import {including} from './setup-rows.ts';

const SEAT_KINDS = ['empty', 'person', ...BOT_LEVELS] as const;

export const acceptName = upTo(LIMITS.nameLength.max);

const withSeat = (draft: SetupDraft, index: number, seat: PlayerSpec | null): SetupDraft => ({
	...draft,
	seats: draft.seats.toSpliced(index, 1, seat),
});

/** Steps a player's handicap through none and the usual lengths. */
export function handicapStep<Value>(rules: Rules, player: {minLength?: number}, change: (minLength: number) => Value) {
	const current = handicapOf(rules, player) ?? NO_HANDICAP;
	const usual = [1, 2, 3, 4].map(more => rules.minLength + more).filter(length => length <= LIMITS.minLength.max);
	return cycle(including([NO_HANDICAP, ...usual], current), current, change);
}

export function handicapRows(say: Catalogue, draft: SetupDraft, rules: Rules): Row<SetupDraft>[] {
	return draft.seats.flatMap((seat, index) => {
		if (!seat || !('name' in seat) || seat.name.trim() === '') return [];
		const minLength = handicapOf(rules, seat);
		return {
			label: say.setupScreen.handicap.label({name: cut(seat.name.trim(), 17), isYou: isUnnamed(seat)}),
			shown: minLength ? say.topTen.minLength({minLength}) : say.setupScreen.handicap.none(),
			about: say.setupScreen.handicap.about(),
			step: handicapStep(rules, seat, minLength => withSeat(draft, index, {...seat, minLength})),
		};
	});
}

function seatRow(say: Catalogue, draft: SetupDraft, rules: Rules, index: number): Row<SetupDraft> {
	const phrases = say.setupScreen.seat;
	const seat = draft.seats[index] ?? null;
	const put = (next: PlayerSpec | null) => withSeat(draft, index, next);
	const kind = seat === null ? 'empty' : 'name' in seat ? 'person' : seat.level;
	const row = {
		label: phrases.label({number: index + 1}),
		step: cycle(SEAT_KINDS, kind, next =>
			put(next === 'empty' ? null : next === 'person' ? {name: ''} : {level: next}),
		),
	};
	if (!seat || 'level' in seat) {
		return {
			...row,
			shown: seat ? phrases.opponent({level: say.levels[seat.level]()}) : phrases.nobody(),
			about: phrases.about(),
			startText: (name: string) => put({name: acceptName(name) ?? ''}),
		};
	}
	const text = {value: nameOf(say, seat), accept: acceptName, change: (name: string) => put({...seat, name})};
	const about = isOnPaper(rules) ? phrases.aboutOnPaper() : phrases.aboutAtKeyboard();
	return {...row, shown: `${phrases.person()} `, about, text};
}

/** A row for each seat, and one for an empty seat after the last that is taken. */
export function seatRows(say: Catalogue, draft: SetupDraft, rules: Rules): Row<SetupDraft>[] {
	const count = Math.min(LIMITS.players.max, draft.seats.length + (draft.seats.at(-1) === null ? 0 : 1));
	return range(count).map(index => seatRow(say, draft, rules, index));
}
