import {peopleOf} from '../../../core/game/state.ts';
import {acting, choiceKeys, type Option, on} from '../bindings.ts';
import {type EventOn, type OwnEvent, own, type ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {show} from '../transitions.ts';
import {type Choice, Choices} from '../widgets/Choices.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {ownerOf} from './list.tsx';
import {listOf} from './list-update.ts';

const reopening = (seat: number) => ({...own('reopen'), seat});

type Reopen = OwnEvent<'reopen', {seat: number}>;

function optionsIn(ui: UiState): (Choice & Option<EventOn<'lists-done', Reopen>>)[] {
	const view = viewIn(ui);
	const lists = peopleOf(view).map(seat => {
		const list = listOf(view, seat);
		const refused = list.filter(({kind}) => kind === 'refused').length;
		return {
			label: ui.say.listScreen.title(ownerOf(view, seat)),
			detail: ui.say.listsDoneScreen.counts({words: list.length - refused, refused}),
			event: reopening(seat),
		};
	});
	return [{label: ui.say.listsDoneScreen.compare(), event: acting('compare')}, ...lists];
}

/** The last chance to correct a list. */
export const listsDoneKind: ScreenKind<'lists-done', Reopen> = {
	heading: (_, {say}) => [say.listsDoneScreen.heading(), say.listsDoneScreen.headingShort()],
	keys: ({selected}, ui) => [
		...choiceKeys(ui.say, optionsIn(ui), selected),
		on(['escape', 'shift-tab'], ui.say.keys.back(), reopening(Math.max(...peopleOf(viewIn(ui))))),
	],
	update: (_, ui, {seat}) => show(ui, {name: 'list', seat}),
	Body({screen, ui}) {
		const width = widthWithin(ui.window, 64);
		return (
			<Panel title={ui.say.listsDoneScreen.title()} width={width} tone="cool">
				<Choices choices={optionsIn(ui)} selected={screen.selected} width={inside(width)} />
			</Panel>
		);
	},
};
