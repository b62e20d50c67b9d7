// The lesson's round: the screen of play, with a line from the coach above the guess box.

import {Text} from 'ink';
import {isRepeat} from '../../../client/draft.ts';
import {activeIn, on, TO_MENU} from '../bindings.ts';
import {boardAreas} from '../play/board-areas.ts';
import {Guess} from '../play/Guess.tsx';
import {frameOf} from '../play/motion.ts';
import {playKind} from '../play/play.tsx';
import {playKeys} from '../play/play-keys.ts';
import {guessFocus, type PlayEvent, updatePlay} from '../play/play-update.ts';
import {ScorePanel} from '../play/ScorePanel.tsx';
import {isTight, Sidebar} from '../play/Sidebar.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {playIn, remainingIn, type UiState, viewIn} from '../state.ts';
import {act, andThen} from '../transitions.ts';
import {cut, fitting, wrapped} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {headerRows, type PlayAreas} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {coachedTiles, coachingIn, isReady} from './coaching.ts';

const lowered = (ui: UiState, rows: number): UiState => ({...ui, window: {...ui.window, rows: ui.window.rows - rows}});

/** Whether the board takes the heading's row. In a low window the heading has the logo's row, which is never taken. */
const hidesHeading = (ui: UiState, {header}: PlayAreas) => header < headerRows(ui.window);

/** Where the rule goes: in a panel in the place of the clock, or else in the heading, or else above the task. */
function rulePlace(ui: UiState): 'panel' | 'heading' | 'caption' {
	const areas = boardAreas(lowered(ui, 1));
	if (!isTight(areas.panel, viewIn(ui))) return 'panel';
	return hidesHeading(ui, areas) ? 'caption' : 'heading';
}

const coachRows = (ui: UiState) => (rulePlace(ui) === 'caption' ? 2 : 1);

/** The state as the screen of play is to see it: in a window that lacks the coach's rows. */
const inPlay = (ui: UiState) => lowered(ui, coachRows(ui));

const RULE_ROWS = 6;

function Panels({ui, width, height}: {ui: UiState} & Extent) {
	const {view, page} = playIn(ui);
	const cheer = ui.motion?.kind === 'cheer' ? {...ui.motion, frame: frameOf(ui.motion, ui.now)} : undefined;
	const shared = {cheer, page, width};
	const showCounts = ui.settings.lengthCounts;
	if (view.running) {
		const secondsLeft = Math.ceil((remainingIn(ui) ?? 0) / 1000);
		return <Sidebar {...shared} view={view} secondsLeft={secondsLeft} showCounts={showCounts} height={height} />;
	}
	const score = {
		...shared,
		title: ui.say.playSidebar.score(),
		words: view.words,
		ranking: view.ranking,
		left: showCounts ? view.left : undefined,
	};
	if (rulePlace(ui) !== 'panel') return <ScorePanel {...score} height={height} />;
	const {title, rule} = coachingIn(ui);
	return (
		<>
			<Panel title={title} tone="accent" width={width} height={RULE_ROWS + 2}>
				<Text>{wrapped(rule, inside(width), RULE_ROWS).join('\n')}</Text>
			</Panel>
			<ScorePanel {...score} height={height - RULE_ROWS - 2} />
		</>
	);
}

function LessonBody({ui}: ScreenProps<'lesson'>) {
	const {view, draft, outcome} = playIn(ui);
	if (!view.board) return null;
	const areas = boardAreas(inPlay(ui));
	const {width, height} = areas.caption;
	const [rows, {briefRule, task}] = [coachRows(ui), coachingIn(ui)];
	return (
		<PlayLayout
			areas={{...areas, rows: areas.rows + rows, caption: {...areas.caption, height: height + rows}}}
			board={
				<Grid
					board={view.board}
					size={areas.size}
					quarterTurns={draft.quarterTurns}
					ribbon={isRepeat(draft, view) ? 'repeat' : 'lit'}
					cursor={draft.cursor}
					rules={view.rules}
					{...(coachedTiles(ui) ?? {path: draft.path, broken: Boolean(draft.fault)})}
				/>
			}
			panel={<Panels ui={ui} width={areas.panel.width} height={areas.panel.height} />}
			caption={
				<>
					{rows > 1 && <Tint>{cut(briefRule, width)}</Tint>}
					<Tint tone="accent" bold>
						{cut(fitting(width, ...task), width)}
					</Tint>
					<Guess draft={draft} outcome={outcome} view={view} width={width} tight={false} />
				</>
			}
		/>
	);
}

export const lessonKind: ScreenKind<'lesson', PlayEvent | OwnEvent<'start'>> = {
	usesMouse: true,
	header: (_, ui) => (hidesHeading(ui, boardAreas(inPlay(ui))) ? 'one-row' : undefined),
	heading(_, ui) {
		if (viewIn(ui).running || rulePlace(ui) !== 'heading') return playKind.heading({name: 'play'}, ui);
		const {title, briefRule} = coachingIn(ui);
		return [`${title} · ${briefRule}`, briefRule];
	},
	keys(_, ui) {
		const {keys, lesson} = ui.say;
		const replaced = ['escape', ...(isReady(ui) ? ['enter'] : [])];
		return [
			isReady(ui) && on('enter', keys.start(), own('start')),
			...activeIn(playKeys(ui)).filter(({keys}) => !keys.some(key => replaced.includes(key))),
			on('escape', lesson.keys.skip(), TO_MENU),
		];
	},
	focus: (_, ui) => guessFocus(ui),
	update(_, ui, event) {
		if (event.name === 'start') return andThen(updatePlay(ui, own('submit')), ui => act(ui, {type: 'resume'}));
		const [after, effects] = updatePlay(inPlay(ui), event);
		return [{...after, window: ui.window}, effects];
	},
	Body: LessonBody,
};
