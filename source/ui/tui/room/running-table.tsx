// The totals of a kept room's matches.
import {runningTableLines} from '../../text/show.ts';
import {on, opening} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {roomIn, type UiState} from '../state.ts';
import {TextPage, textPageKeys} from '../widgets/TextPage.tsx';

export const runningTableKey = ({room, say}: UiState) =>
	room?.view.runningTable && on('u', say.show.keys.table(), opening({name: 'running-table', top: 0}));

const textIn = (ui: UiState) => runningTableLines(ui.say, roomIn(ui).runningTable ?? []);

export const runningTableKind: ScreenKind<'running-table'> = {
	heading: () => '',
	keys: ({top}, ui) => textPageKeys(ui, textIn(ui), top),
	Body: ({screen, ui}) => (
		<TextPage ui={ui} title={ui.say.roomNews.runningTable()} text={textIn(ui)} top={screen.top} />
	),
};
