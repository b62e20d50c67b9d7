import {Text} from 'ink';
import {BACK, changing, launching, listKeys, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import type {SaveEntry} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {Choices} from '../widgets/Choices.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

const PROBLEM_ROWS = 6;

const rowsIn = ({window}: UiState) => bodyRows(window) - PROBLEM_ROWS - 2;

function detailOf({day, openAt}: SaveEntry): string {
	return openAt ? `${day} · ${openAt.suspended ? 'suspended' : 'open'} in another window` : day;
}

export const savesKind: ScreenKind<'saves'> = {
	heading: () => 'The latest is first.',
	keys({saves, selected, asking}, ui) {
		const {id} = saves[selected]!;
		if (asking) {
			return [
				on('y', 'discard', {type: 'task', task: {type: 'discard', id}}),
				on(['escape', 'n'], 'keep', changing({asking: false})),
			];
		}
		return [
			listKeys({selected, length: saves.length, page: rowsIn(ui), does: 'move'}, selected => changing({selected})),
			on('enter', 'continue', launching({type: 'resume', id})),
			on(['d', 'delete'], 'discard', changing({asking: true})),
			on('escape', 'back', BACK),
		];
	},
	Body({screen: {saves, selected, asking, problem}, ui}) {
		const top = scrollTop(selected, saves.length, rowsIn(ui));
		const choices = saves.slice(top, top + rowsIn(ui)).map(save => ({label: save.description, detail: detailOf(save)}));
		const width = widthWithin(ui.window, 78);
		return (
			<>
				<Panel title="Saved games" note={`${selected + 1} of ${saves.length}`} width={width} tone="cool">
					<Choices choices={choices} selected={selected - top} width={inside(width)} />
				</Panel>
				{problem && !asking ? (
					<Paragraph text={`✗ ${problem}`} width={widthWithin(ui.window, 76)} rows={PROBLEM_ROWS} tone="bad" />
				) : (
					<Text bold>{asking ? 'Discard this game for good?' : ' '}</Text>
				)}
			</>
		);
	},
};
