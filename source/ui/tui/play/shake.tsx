import {Box, Text} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {isMatch, isOnPaper, isPuzzle} from '../../../core/game/rules.ts';
import {ownRules} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {directions} from '../../text/game.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {countdownIn, playIn, viewIn} from '../state.ts';
import {tableAreas} from '../table/table-areas.ts';
import {BigText} from '../widgets/BigText.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {TumblingDice} from '../widgets/Grid.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph} from '../widgets/Tint.tsx';
import {boardAreas, boardHeader} from './board-areas.ts';
import {FRAME_MS} from './motion.ts';
import {leaveKey} from './pause.tsx';

function Shake({ui}: ScreenProps<'shake'>) {
	const {shape, round, rules} = viewIn(ui);
	const {shakeScreen: text, game} = ui.say;
	const areas = isOnPaper(rules) ? tableAreas(ui.window, shape) : boardAreas(ui);
	const {width, height} = areas.panel;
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
				<Panel title={isMatch(rules) ? text.round({round}) : undefined} width={width} height={height}>
					<Box height={height - 2} flexDirection="column" alignItems="center" justifyContent="center">
						{ui.room && (
							<BigText text={count} tone="accent" scale={clamp(Math.min(height - 4, inside(width)) >> 2, 1, 4)} />
						)}
						<Text bold>{cut(ui.room ? text.getReady() : text.shaking(), inside(width))}</Text>
					</Box>
				</Panel>
			}
			caption={ui.room && <Paragraph text={caption} width={areas.caption.width} rows={2} tone="muted" />}
		/>
	);
}

/** The dice tumble before the clock starts: for a moment that any key skips, or in a room during the 3-2-1. */
export const shakeKind: ScreenKind<'shake'> = {
	header: (_, ui) => (isOnPaper(viewIn(ui).rules) ? 'one-row' : boardHeader(ui)),
	heading: (_, ui) => directions(ui.say, ownRules(viewIn(ui))),
	keys: (_, ui) => [ui.room && leaveKey(ui)],
	Body: Shake,
};
