import {Box} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {changing, doing, listKeys, on, opening, scrollKeys, sideKeys} from '../bindings.ts';
import {wordsKey} from '../practice/practice.tsx';
import type {ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Paragraph} from '../widgets/Tint.tsx';
import {Pager} from './Pager.tsx';
import {NOTE_ROWS, Notes, pagesFor} from './StatsPanels.tsx';
import {recordsTab} from './tabs.tsx';

/** Four panels fit from this size. A smaller window shows one at a time. */
const ALL_AT_ONCE: WindowSize = {columns: 79, rows: 23};

const showsAll = ({columns, rows}: WindowSize) => columns >= ALL_AT_ONCE.columns && rows >= ALL_AT_ONCE.rows;

/** The page on show, its place among the pages, and how far it is scrolled. */
function pageOf({stats, shown, top}: Screen<'stats'>, {window}: UiState) {
	const pages = pagesFor(stats, showsAll(window));
	const index = wrap(shown, pages.length);
	const page = pages[index] ?? pages[0];
	const height = showsAll(window) ? Math.min(bodyRows(window) - NOTE_ROWS, 34) : Math.min(bodyRows(window), 14);
	const {length, rows} = page.scrolls?.(height) ?? {length: 0, rows: 0};
	return {...page, index, count: pages.length, height, length, rows, top: clamp(top, 0, Math.max(0, length - rows))};
}

function Panels({screen, ui}: ScreenProps<'stats'>) {
	const {say, window} = ui;
	const {stats, group, habit} = screen;
	if (stats.games === 0) return <Paragraph text={say.pastGames.none()} width={window.columns} rows={2} />;
	const width = Math.min(window.columns, Math.max(ALL_AT_ONCE.columns, widthWithin(window, 150)));
	const {Page, index, count, height, top} = pageOf(screen, ui);
	const props = {say, stats, only: screen.only, group: stats.groups[group], top, habit, width, height};
	return (
		<Box flexDirection="column" width={width}>
			<Pager shown={index} count={count} width={width} height={height}>
				<Page {...props} />
			</Pager>
			{showsAll(window) && <Notes {...props} />}
		</Box>
	);
}

export const statsKind = recordsTab('stats', {
	keys(screen, ui) {
		const {say} = ui;
		const {keys} = say.statsScreen;
		const {stats, group, habit} = screen;
		if (stats.games === 0) return [];
		const {about, index, count, top, length, rows} = pageOf(screen, ui);
		const charted = stats.groups.flatMap(({byLength}, each) => (byLength.length > 0 ? [each] : []));
		const nextGroup = charted.find(each => each > group) ?? charted[0] ?? group;
		// A large window names the selected habit under every page.
		const id = about === 'habits' || showsAll(ui.window) ? stats.habits[habit]?.id : undefined;
		const played = ui.languages.filter(({id}) => stats.languages.includes(id));
		const only = played[played.findIndex(({id}) => id === screen.only?.id) + 1];
		return [
			count > 1 && sideKeys(say.recordsScreen.keys.page(), by => changing({shown: index + by, top: 0})),
			id !== undefined && on('enter', keys.practise(), opening({name: 'practice', habit: id, language: screen.only})),
			about === 'habits' && stats.habits.length > 1
				? listKeys({selected: habit, length: stats.habits.length, does: say.keys.move()}, habit => changing({habit}))
				: scrollKeys(say, top, length, rows),
			about === 'group' && nextGroup !== group && on('f', keys.filter(), changing({group: nextGroup})),
			played.length > 1 && on('/', keys.language(), doing({type: 'stats-in', only})),
			wordsKey(ui, screen.only),
		];
	},
	Body: Panels,
});
