import {Text} from 'ink';
import {countsWrongWords} from '../../../core/game/clock.ts';
import {isPuzzle, type Rules} from '../../../core/game/rules.ts';
import {clamp} from '../../../core/numbers.ts';
import {secondsForPar} from '../../../core/opponents/par.ts';
import {directions, scoringRules} from '../../text/game.ts';
import {acting, BACK, on, scrollKeys} from '../bindings.ts';
import {BEGIN_LESSON} from '../lesson/cards.tsx';
import {helpRows} from '../play/play-keys.ts';
import type {ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {fit, widthOf, wrapped} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';

const MIN_LABEL_WIDTH = 16;

type Line = {label?: string; text?: string};

/** Whether Help was opened from the menu, and so can offer the lesson. */
const offersLesson = ({screens, play}: UiState) => screens[0]?.name === 'menu' && !play;

/** The keys to list. In the lesson Esc skips, and leaving saves nothing. */
function keysOf({say, play, lesson}: UiState, rules: Rules): (readonly [keys: string, does: string])[] {
	const rows = helpRows(say, rules);
	if (!play || play.view.id !== lesson?.game) return rows;
	const {pause, leave} = say.playKeyHelp.labels;
	return [
		...rows.filter(([label]) => label !== pause() && label !== leave()),
		[say.keyNames.escape(), say.helpScreen.skipLesson()],
		['?', say.helpScreen.thisHelp()],
	];
}

/** The rules and then the keys. In a narrow window each key has a line above what it does. */
function linesOf(ui: UiState, rules: Rules, width: number): Line[] {
	const {say} = ui;
	const offer = offersLesson(ui) ? wrapped(say.helpScreen.lesson(), width, Infinity) : [];
	const prose = [
		...(width < 70 ? [directions(say, rules)] : []),
		say.helpScreen.touching({countsWrongWords: countsWrongWords(rules)}),
		...scoringRules(say, rules),
		isPuzzle(rules) ? say.helpScreen.puzzleTiles() : say.helpScreen.commonWords(),
		...(secondsForPar(rules) ? [say.helpScreen.par()] : []),
	];
	const keys = keysOf(ui, rules);
	const isWide = width >= 60;
	const indent = isWide ? Math.max(MIN_LABEL_WIDTH, ...keys.map(([label]) => widthOf(label) + 1)) : 2;
	const keyLines = keys.flatMap(([label, does]) => [
		...(isWide ? [] : [{label}]),
		...wrapped(does, width - indent, Infinity).map((text, row) => ({
			label: fit(isWide && row === 0 ? label : '', indent),
			text,
		})),
	]);
	return [
		...offer.map(label => ({label, text: ''})),
		...prose.flatMap(text => wrapped(text, width, Infinity)).map(text => ({text})),
		{},
		...keyLines,
	];
}

function pageOf({rules}: Screen<'help'>, ui: UiState) {
	const {window} = ui;
	const width = widthWithin(window, 78);
	const lines = linesOf(ui, rules, inside(width));
	return {width, lines, rows: Math.min(lines.length, bodyRows(window) - 2)};
}

export const helpKind: ScreenKind<'help'> = {
	heading: ({rules}, {say, room}) =>
		room?.view.stage === 'playing'
			? say.helpScreen.roundGoesOn()
			: [directions(say, rules), say.helpScreen.headingShort()],
	keys(screen, ui) {
		const {lines, rows} = pageOf(screen, ui);
		return [
			offersLesson(ui) && on('enter', ui.say.helpScreen.lessonKey(), BEGIN_LESSON),
			scrollKeys(ui.say, screen.top, lines.length, rows),
			on(['escape', 'enter', '?'], ui.say.keys.back(), screen.resumes ? acting('resume') : BACK),
		];
	},
	Body({screen, ui}) {
		const {width, lines, rows} = pageOf(screen, ui);
		const top = clamp(screen.top, 0, lines.length - rows);
		const arrows = `${top > 0 ? '↑' : ''}${top + rows < lines.length ? '↓' : ''}`;
		const note = arrows && `${arrows} ${ui.say.keyList.more()}`;
		return (
			<Panel title={ui.say.helpScreen.title()} note={note || undefined} width={width}>
				{lines.slice(top, top + rows).map(({label, text}, row) => (
					<Text key={row} wrap="truncate">
						<Tint tone="accent" bold>
							{label}
						</Tint>
						{text ?? ' '}
					</Text>
				))}
			</Panel>
		);
	},
};
