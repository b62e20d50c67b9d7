// After a drill, each missed target is shown with its path and meaning, and the player traces it once.

import {meansQuit} from '../../../core/game/judge.ts';
import {isShown} from '../../../core/game/view.ts';
import {defineIn} from '../../../core/words/dictionary.ts';
import {meaningLine} from '../../text/review.ts';
import {fieldKeys, on} from '../bindings.ts';
import type {Transition} from '../events.ts';
import {boardAreas, boardHeader} from '../play/board-areas.ts';
import {draftKeys, turnKey} from '../play/play-keys.ts';
import {draftFocus, type PlayEvent, updatePlay, withGuess} from '../play/play-update.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {playIn, type UiState, viewAs} from '../state.ts';
import {show, stay} from '../transitions.ts';
import {cut} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Prompt} from '../widgets/TextField.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';

const missedIn = (ui: UiState) => playIn(ui).reviews[0]?.targets.filter(({status}) => status === 'missed') ?? [];

/** The screen for the missed target at an index, or past the last of them the result. */
export const afterDrill = (ui: UiState, index: number): Screen =>
	index < missedIn(ui).length ? {name: 'retrace', index} : {name: 'drill-result'};

function Retrace({screen: {index, isWrong}, ui, define}: ScreenProps<'retrace'>) {
	const {say} = ui;
	const {draft} = playIn(ui);
	const {board, rules} = viewAs(ui, isShown);
	const target = missedIn(ui)[index]!;
	const areas = boardAreas(ui);
	const {width, height} = areas.panel;
	const word = say.spelled(target.word);
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={board}
					size={areas.size}
					quarterTurns={draft.quarterTurns}
					path={draft.text === '' ? target.path : draft.path}
					broken={Boolean(draft.fault)}
					hinted={draft.text === '' ? undefined : target.path}
					cursor={draft.cursor}
					rules={rules}
				/>
			}
			panel={
				<Panel title={cut(word, width - 6)} width={width} height={height} tone="warm">
					<Paragraph text={meaningLine(say, target, defineIn(rules, define))} width={inside(width)} rows={height - 2} />
				</Panel>
			}
			caption={
				<>
					<Prompt field={draft.field} width={areas.caption.width} />
					<Tint tone={isWrong ? 'bad' : 'muted'}>
						{cut(isWrong ? `✗ ${say.drill.notIt({word})}` : say.drill.prompt({word}), areas.caption.width)}
					</Tint>
				</>
			}
		/>
	);
}

function submit({index}: Screen<'retrace'>, ui: UiState): Transition {
	const {text, pointing} = playIn(ui).draft;
	if (text === '') return stay(ui);
	const cleared = withGuess(ui, '');
	if (meansQuit(text) && !pointing) return show(cleared, {name: 'drill-result'});
	return show(
		cleared,
		text === missedIn(ui)[index]?.word ? afterDrill(ui, index + 1) : {name: 'retrace', index, isWrong: true},
	);
}

export const retraceKind: ScreenKind<'retrace', PlayEvent | OwnEvent<'skip'>> = {
	usesMouse: true,
	header: (_, ui) => boardHeader(ui),
	heading({index}, ui) {
		const place = {number: index + 1, count: missedIn(ui).length};
		return [ui.say.drill.retrace(place), ui.say.drill.retraceShort(place)];
	},
	keys: (_, ui) => [
		...draftKeys(ui, ui.say.drill.keys.trace()),
		turnKey(ui.say),
		on('escape', ui.say.drill.keys.skip(), own('skip')),
		fieldKeys(),
	],
	focus: (_, ui) => draftFocus(ui),
	update(screen, ui, event) {
		if (event.name === 'skip') return show(withGuess(ui, ''), {name: 'drill-result'});
		const isReleased = event.name === 'point' && event.mouse.action === 'release' && playIn(ui).draft.releaseSubmits;
		return event.name === 'submit' || isReleased ? submit(screen, ui) : updatePlay(ui, event);
	},
	Body: Retrace,
};
