import {Text} from 'ink';
import {countsWrongWords} from '../../../core/game/clock.ts';
import type {Rules} from '../../../core/game/rules.ts';
import {isPuzzle} from '../../../core/game/rules.ts';
import {clamp} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {directions, scoringRules} from '../../text/game.ts';
import {acting, BACK, on, scrollKeys} from '../bindings.ts';
import {helpRows} from '../play/play-keys.ts';
import type {ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {wrapped} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';

const LABEL_WIDTH = 16;

const COMMON_WORDS = 'Your rank goes by the share of common words that you find. Rare words score too.';

const PUZZLE_TILES =
	'The blanks of each length are in order from A to Z. Once a third are filled, a number on a tile counts the words left that start there. A tile fades when no word left needs it.';

type Line = {label?: string; text?: string};

/** The rules and then the keys. In a narrow window each key has a line above what it does. */
function linesOf(rules: Rules, room: number): Line[] {
	const prose = [
		`Tiles touch across, down and diagonally.${countsWrongWords(rules) ? '' : ' A wrong guess costs nothing.'}`,
		...scoringRules(say, rules),
		isPuzzle(rules) ? PUZZLE_TILES : COMMON_WORDS,
	];
	const indent = room >= 60 ? LABEL_WIDTH : 2;
	return [
		...[...(room < 70 ? [directions(say, rules)] : []), ...prose]
			.flatMap(text => wrapped(text, room, Infinity))
			.map(text => ({text})),
		{},
		...helpRows(say, rules).flatMap(([label, does]): Line[] => {
			const lines = wrapped(does, room - indent, Infinity).map(text => ({label: ' '.repeat(indent), text}));
			return indent === LABEL_WIDTH ? lines.with(0, {...lines[0]!, label: label.padEnd(indent)}) : [{label}, ...lines];
		}),
	];
}

function pageOf({rules}: Screen<'help'>, {window}: UiState) {
	const width = widthWithin(window, 78);
	const lines = linesOf(rules, inside(width));
	return {width, lines, rows: Math.min(lines.length, bodyRows(window) - 2)};
}

export const helpKind: ScreenKind<'help'> = {
	heading: ({rules}, ui) =>
		ui.room?.view.stage === 'playing'
			? 'The round goes on while you read this.'
			: [directions(say, rules), 'How to play'],
	keys(screen, ui) {
		const {lines, rows} = pageOf(screen, ui);
		return [
			scrollKeys(say, screen.top, lines.length, rows),
			on(['escape', 'enter', '?'], 'back', screen.resumes ? acting('resume') : BACK),
		];
	},
	Body({screen, ui}) {
		const {width, lines, rows} = pageOf(screen, ui);
		const top = clamp(screen.top, 0, lines.length - rows);
		return (
			<Panel title="Rules and keys" note={top + rows < lines.length ? '↓ more' : undefined} width={width}>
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
