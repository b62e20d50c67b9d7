// The screens before a turn: the handover to its player, and the shake.
import {Box, Text} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {isMatch, isOnPaper, isPuzzle} from '../../../core/game/rules.ts';
import {ownRules, playerIn, type View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {clockFace} from '../../text/format.ts';
import {directions, handicapsLine, nameOf, roundLine} from '../../text/game.ts';
import {on} from '../bindings.ts';
import {Standings} from '../review/Standings.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {countdownIn, isPresenter, playIn, viewIn} from '../state.ts';
import {tableAreas} from '../table/table-areas.ts';
import {BigText} from '../widgets/BigText.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {TumblingDice} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import {boardAreas, boardHeader} from './board-areas.ts';
import {FRAME_MS} from './motion.ts';
import {leaveKey} from './pause.tsx';

const WIDTH = 72;
/** The most rows that the panel takes, without its padding. */
const PANEL_ROWS = 7;

/** The panel's three texts: a lead-in, the line that stands out, and the details. */
function promptOf(say: Catalogue, view: View) {
	const text = say.handoverScreen;
	const clock = view.remaining === null ? say.game.untimed() : text.time({time: clockFace(view.remaining)});
	if (isOnPaper(view.rules)) {
		const detail = `${clock} ${handicapsLine(say, view.players) ?? text.listsLater()}`;
		return {lead: text.pensReady(), main: view.rules.ownDice ? text.shakeOwnDice() : text.shake(), detail};
	}
	const player = playerIn(view);
	const handicap = player.minLength ? [text.handicap({minLength: player.minLength})] : [];
	return {lead: text.passTo(), main: nameOf(say, player), detail: [clock, ...handicap, text.lookAway()].join(' ')};
}

/** Waits for Enter before a clock starts: for the next player at the keyboard, or for a whole table. */
export const handoverKind: ScreenKind<'handover'> = {
	heading: (_, ui) =>
		isOnPaper(viewIn(ui).rules)
			? [directions(ui.say, viewIn(ui).rules), ui.say.handoverScreen.paperHeadingShort()]
			: [ui.say.handoverScreen.heading(), ui.say.handoverScreen.headingShort()],
	keys: (_, ui) => [on('enter', ui.say.keys.start(), {type: 'begin-turn'}), leaveKey(ui)],
	Body({ui}) {
		const view = viewIn(ui);
		const {lead, main, detail} = promptOf(ui.say, view);
		const width = widthWithin(ui.window, WIDTH);
		const isTall = bodyRows(ui.window) >= 18;
		return (
			<>
				<Panel width={width} tone="cool">
					<Box flexDirection="column" alignItems="center" paddingY={isTall ? 1 : 0}>
						<Text>{cut(lead, inside(width))}</Text>
						<Tint tone="accent" bold>
							{cut(main, inside(width))}
						</Tint>
						{isTall && <Gap />}
						<Paragraph text={detail} width={inside(width)} rows={3} tone="muted" />
					</Box>
				</Panel>
				{isTall && <Gap />}
				{view.round > 1 && (
					<Standings view={view} width={width} rows={bodyRows(ui.window) - PANEL_ROWS - (isTall ? 4 : 0)} />
				)}
			</>
		);
	},
};

function Shake({ui}: ScreenProps<'shake'>) {
	const {shape, round, rules} = viewIn(ui);
	const {shakeScreen: text, game} = ui.say;
	const isLarge = isOnPaper(rules) || isPresenter(ui);
	const areas = isLarge ? tableAreas(ui.window, shape) : boardAreas(ui);
	const {width, height} = areas.panel;
	const title = rules.goal.kind === 'rounds' ? roundLine(ui.say, {round, rules}) : text.round({round});
	const sharedRule = isPuzzle(rules) ? text.sharedPuzzle() : game.sharedRules[rules.shared]();
	const caption = fitting(areas.caption.width, text.sameBoard({sharedRule}), sharedRule);
	const count = String(Math.max(1, Math.ceil((ui.room ? countdownIn(ui) : 0) / 1000)));
	return (
		<PlayLayout
			areas={areas}
			board={
				<TumblingDice
					shape={rotate(shape, playIn(ui).draft.quarterTurns)}
					size={areas.size}
					frame={ui.settings.motion ? Math.floor(ui.now / FRAME_MS) : undefined}
				/>
			}
			panel={
				<Panel title={isMatch(rules) ? title : undefined} width={width} height={height}>
					<Box height={height - 2} flexDirection="column" alignItems="center" justifyContent="center">
						{ui.room && (
							<BigText text={count} tone="accent" scale={clamp(Math.min(height - 4, inside(width)) >> 2, 1, 4)} />
						)}
						<Text bold>{cut(ui.room ? text.getReady() : text.shaking(), inside(width))}</Text>
					</Box>
				</Panel>
			}
			caption={ui.room && !isLarge && <Paragraph text={caption} width={areas.caption.width} rows={2} tone="muted" />}
		/>
	);
}

/** The dice tumble before the clock starts: for a moment that any key skips, or in a room during the 3-2-1. */
export const shakeKind: ScreenKind<'shake'> = {
	header: (_, ui) => (isOnPaper(viewIn(ui).rules) || isPresenter(ui) ? 'one-row' : boardHeader(ui)),
	heading: (_, ui) => directions(ui.say, ownRules(viewIn(ui))),
	keys: (_, ui) => [ui.room && leaveKey(ui)],
	Body: Shake,
};
