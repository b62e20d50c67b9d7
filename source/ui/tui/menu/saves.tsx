import {Text} from 'ink';
import type {Catalogue} from '../../messages/catalogue.ts';
import {BACK, changing, doing, launching, on, selectionKeys} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import type {SaveEntry} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {Choices} from '../widgets/Choices.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

const PROBLEM_ROWS = 6;

const rowsIn = ({window}: UiState) => bodyRows(window) - PROBLEM_ROWS - 2;

const detailOf = ({savesScreen, count}: Catalogue, {day, openAt}: SaveEntry) =>
	count.date({date: day}) + (openAt ? ` · ${openAt.suspended ? savesScreen.suspended() : savesScreen.open()}` : '');

export const savesKind: ScreenKind<'saves'> = {
	heading: (_, {say}) => say.pastGames.latestFirst(),
	keys({saves, selected, asking}, ui) {
		const {keys, savesScreen} = ui.say;
		const save = saves[selected];
		if (asking) {
			return [
				save && on('y', keys.yes(), doing({type: 'discard', id: save.id})),
				on(['n', 'escape'], keys.no(), changing({asking: false})),
			];
		}
		return [
			selectionKeys({selected, length: saves.length, page: rowsIn(ui), does: keys.move()}),
			save && on('enter', savesScreen.continueKey(), launching({type: 'resume', id: save.id})),
			on(['x', 'delete'], keys.remove(), changing({asking: true})),
			on('escape', keys.back(), BACK),
		];
	},
	Body({screen: {saves, selected, asking, problem}, ui}) {
		const {say} = ui;
		const top = scrollTop(selected, saves.length, rowsIn(ui));
		const shown = saves.slice(top, top + rowsIn(ui));
		const choices = shown.map(save => ({label: save.description, detail: detailOf(say, save)}));
		const note = say.count.partOf({found: selected + 1, total: saves.length});
		const width = widthWithin(ui.window, 78);
		return (
			<>
				<Panel title={say.menu.saves.label()} note={note} width={width} tone="cool">
					<Choices choices={choices} selected={selected - top} width={inside(width)} />
				</Panel>
				{problem && !asking ? (
					<Paragraph text={`✗ ${problem}`} width={widthWithin(ui.window, 76)} rows={PROBLEM_ROWS} tone="bad" />
				) : (
					<Text bold>{asking ? say.savesScreen.confirmRemove() : ' '}</Text>
				)}
			</>
		);
	},
};
