// The question that lets a room's leader remove a player during a game.

import {wrap} from '../../../core/numbers.ts';
import {guestsOf} from '../../../protocol/room.ts';
import {nameOf} from '../../text/game.ts';
import {BACK, changing, type Option, on, opening, questionKeys, sending, sideKeys} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {Question} from '../widgets/Choices.tsx';
import {cut} from '../widgets/columns.ts';

/** Everyone but the leader, and nobody for a guest. */
const removableIn = ({room}: UiState) => (room?.view.controls ? guestsOf(room.view) : []);

/** The key that offers to remove a guest: the one in `seat` or with `id`, or else the first. */
export function removalKey(ui: UiState, seat?: number, id?: number) {
	const members = removableIn(ui);
	const member = members.find(each => each.seat === seat || each.id === id) ?? members[0];
	const screen: Screen | undefined = member && {name: 'removal', member: member.id, selected: 0};
	return screen && on(['x', 'delete'], ui.say.keys.remove(), opening(screen));
}

const removing = (member: number): EventOn<'removal'> => ({
	type: 'sequence',
	events: [BACK, sending({type: 'remove', member})],
});

const answersFor = ({say}: UiState, member: number): Option<EventOn<'removal'>>[] => [
	{label: say.removalQuestion.keep(), event: BACK},
	{label: say.removalQuestion.remove(), event: removing(member)},
];

export const removalKind: ScreenKind<'removal'> = {
	heading: () => '',
	keys({member, selected}, ui) {
		const {revealScreen} = ui.say;
		const ids = removableIn(ui).map(({id}) => id);
		const toPlayer = (by: number) => changing({member: ids[wrap(ids.indexOf(member) + by, ids.length)], selected: 0});
		return [
			ids.some(id => id !== member) && sideKeys(revealScreen.keys.player(), toPlayer),
			...questionKeys(ui.say, answersFor(ui, member), selected),
		];
	},
	Body({screen, ui}) {
		const text = ui.say.removalQuestion;
		const members = removableIn(ui);
		const member = members.find(({id}) => id === screen.member);
		return (
			<Question
				question={member ? text.question({name: cut(nameOf(ui.say, member), 24)}) : text.gone()}
				consequence={members.length > 1 ? `${text.consequence()} ${text.others()}` : text.consequence()}
				choices={answersFor(ui, screen.member)}
				selected={screen.selected}
				width={ui.window.columns}
			/>
		);
	},
};
