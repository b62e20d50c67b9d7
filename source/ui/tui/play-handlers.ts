import {rotate} from '../../core/board/board.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {type Key, type Mouse, textOf} from '../terminal/keys.ts';
import type {Bindings} from './bindings.ts';
import {type DraftAction, reduceDraft} from './draft.ts';
import {placeAt, playAreas} from './layout.ts';
import {PLAY_KEYS, type PlayAction} from './play-keys.ts';
import {helpScreen} from './screens/help.tsx';
import {endTurn, type Sitting} from './sitting.ts';

const ARROWS: Record<string, [across: number, down: number]> = {
	up: [0, -1],
	down: [0, 1],
	left: [-1, 0],
	right: [1, 0],
};

function edit(sitting: Sitting, action: DraftAction): void {
	sitting.draft = reduceDraft(sitting.draft, action, sitting.session.view.board!);
}

function submit(sitting: Sitting): void {
	const {text, pointing} = sitting.draft;
	if (text === '') return;
	edit(sitting, {type: 'clear'});
	if (meansQuit(text) && !pointing) endTurn(sitting);
	else {
		const {phase} = sitting.session.view;
		const outcome = sitting.session.dispatch({type: 'guess', word: text});
		// A guess that met the buzzer is not for the next player to see.
		if (sitting.session.view.phase === phase) sitting.outcome = outcome;
	}
}

/** In a paste, whatever parts words submits them, and nothing is a shortcut. */
function paste(sitting: Sitting, text: string): void {
	const {phase} = sitting.session.view;
	for (const [index, word] of text.split(/[\s,;]+/).entries()) {
		if (index > 0) submit(sitting);
		if (sitting.session.view.phase !== phase) return;
		edit(sitting, {type: 'type', text: word});
	}
}

function point(sitting: Sitting, {action, x, y}: Mouse): void {
	if (action === 'release') {
		if (sitting.draft.releaseSubmits) submit(sitting);
		return;
	}
	const grid = rotate(sitting.session.view.board!, sitting.draft.quarterTurns);
	const place = placeAt(playAreas(sitting.app.window, grid), grid, x, y, action === 'drag');
	if (place !== undefined) edit(sitting, {type: action, cell: grid.cells[place]!});
}

function showHelp({app, session}: Sitting): void {
	const back = app.screen;
	const {phase, rules} = session.view;
	app.pause();
	if (session.view.phase !== 'paused' && phase !== 'overtime') return;
	app.show(helpScreen(rules, () => (phase === 'overtime' ? app.show(back) : session.dispatch({type: 'resume'}))));
}

export function playBindings(sitting: Sitting): Bindings {
	const {app, session} = sitting;
	const overtime = session.view.phase === 'overtime';
	const handlers: Record<PlayAction, (key: Key) => void> = {
		submit: () => submit(sitting),
		space: () => (sitting.draft.cursor === undefined ? submit(sitting) : edit(sitting, {type: 'pick'})),
		move: ({name}) => edit(sitting, {type: 'move', across: ARROWS[name]![0], down: ARROWS[name]![1]}),
		mouse: key => point(sitting, key as Mouse),
		erase: () => edit(sitting, {type: 'backspace'}),
		clear: () => edit(sitting, {type: 'clear'}),
		turn: () => edit(sitting, {type: 'turn'}),
		counts: () => app.lobby.remember({lengthCounts: !app.lobby.settings.lengthCounts}),
		hint: () => {
			sitting.outcome = session.dispatch({type: 'hint'});
		},
		pause: () => (overtime ? endTurn(sitting) : app.pause()),
		help: () => showHelp(sitting),
		type: key => (key.name === 'paste' ? paste(sitting, key.text) : edit(sitting, {type: 'type', text: textOf(key)})),
	};
	const table = overtime
		? {...PLAY_KEYS, hint: {keys: []}, pause: {...PLAY_KEYS.pause, footer: ['Esc', 'end overtime'] as const}}
		: PLAY_KEYS;
	return Object.entries(table).map(([action, row]) => ({...row, run: handlers[action as PlayAction]}));
}
