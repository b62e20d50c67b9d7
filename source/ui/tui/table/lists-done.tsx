import {peopleOf} from '../../../core/game/state.ts';
import {say} from '../../messages/temporary.ts';
import {possessive} from '../../text/entries.ts';
import {plural} from '../../text/format.ts';
import {acting, choiceKeys, type Option, on} from '../bindings.ts';
import {type EventOn, type OwnEvent, own, type ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {show} from '../transitions.ts';
import {type Choice, Choices} from '../widgets/Choices.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {listIn} from './list-update.ts';

const reopening = (seat: number) => ({...own('reopen'), seat});

type Reopen = OwnEvent<'reopen', {seat: number}>;

function optionsIn(ui: UiState): (Choice & Option<EventOn<'lists-done', Reopen>>)[] {
	const view = viewIn(ui);
	const lists = peopleOf(view).map(seat => {
		const list = listIn(ui, seat);
		const failed = list.filter(({kind}) => kind === 'refused').length;
		return {
			label: `${possessive(view.players[seat]!.name)} list`,
			detail: `${plural(list.length - failed, 'word')}${failed > 0 ? `, and ${failed} not counted` : ''}`,
			event: reopening(seat),
		};
	});
	return [{label: 'Compare the lists', event: acting('compare')}, ...lists];
}

/** The last chance to correct a list. */
export const listsDoneKind: ScreenKind<'lists-done', Reopen> = {
	heading: () => ['Once the lists are compared, the round is scored for good.', 'Comparing is final.'],
	keys: ({selected}, ui) => [
		...choiceKeys(say, optionsIn(ui), selected),
		on(['escape', 'shift-tab'], 'back', reopening(peopleOf(viewIn(ui)).at(-1)!)),
	],
	update: (_, ui, {seat}) => show(ui, {name: 'list', seat}),
	Body({screen, ui}) {
		const width = widthWithin(ui.window, 64);
		return (
			<Panel title="Is every list right?" width={width} tone="cool">
				<Choices choices={optionsIn(ui)} selected={screen.selected} width={inside(width)} />
			</Panel>
		);
	},
};
