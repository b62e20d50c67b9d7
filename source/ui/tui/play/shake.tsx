import {Box, Text} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {isMatch, isOnPaper, isPuzzle} from '../../../core/game/rules.ts';
import {ownRules} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {directions} from '../../text/game.ts';
import {on} from '../bindings.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {countdownIn, viewIn} from '../state.ts';
import {tableAreas} from '../table/table-areas.ts';
import {BigText} from '../widgets/BigText.tsx';
import {fitting} from '../widgets/columns.ts';
import {TumblingDice} from '../widgets/Grid.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph} from '../widgets/Tint.tsx';
import {boardAreas, boardHeader} from './board-areas.ts';
import {FRAME_MS} from './motion.ts';
import {leaving} from './pause.tsx';

function Shake({ui}: ScreenProps<'shake'>) {
	const {shape, round, rules} = viewIn(ui);
	const areas = isOnPaper(rules) ? tableAreas(ui.window, shape) : boardAreas(ui);
	const {width, height} = areas.panel;
	const sharing = isPuzzle(rules) ? 'A word that one finds is found for all.' : say.game.sharedRules[rules.shared]();
	const count = String(Math.max(1, Math.ceil((ui.room ? countdownIn(ui) : 0) / 1000)));
	return (
		<PlayLayout
			areas={areas}
			board={
				<TumblingDice
					shape={rotate(shape, ui.play!.draft.quarterTurns)}
					size={areas.size}
					frame={ui.settings.motion ? Math.floor(ui.now / FRAME_MS) : undefined}
				/>
			}
			panel={
				<Panel title={isMatch(rules) ? `Round ${round}` : undefined} width={width} height={height}>
					<Box height={height - 2} flexDirection="column" alignItems="center" justifyContent="center">
						{ui.room && (
							<BigText text={count} tone="accent" scale={clamp(Math.min(height - 4, inside(width)) >> 2, 1, 4)} />
						)}
						<Text bold>{ui.room ? 'Get ready!' : 'Shaking…'}</Text>
					</Box>
				</Panel>
			}
			caption={
				ui.room && (
					<Paragraph
						text={fitting(areas.caption.width, `Everyone gets the same board. ${sharing}`, sharing)}
						width={areas.caption.width}
						rows={2}
						tone="muted"
					/>
				)
			}
		/>
	);
}

/** Before the clock starts: a moment alone, which any key skips, and in a room the 3-2-1. */
export const shakeKind: ScreenKind<'shake'> = {
	header: (_, ui) => (isOnPaper(viewIn(ui).rules) ? 'one-row' : boardHeader(ui)),
	heading: (_, ui) => directions(say, ownRules(viewIn(ui))),
	keys: (_, ui) => [ui.room && on('escape', 'leave', leaving(ui))],
	Body: Shake,
};
