import {Text} from 'ink';
import {isMatch} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {levelFinishLine, raceTotals, winnerLine} from '../../text/game-text.ts';
import {listKeys, on} from '../bindings.ts';
import {Standings} from '../components/Standings.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {COLUMN_CHROME_ROWS, WordColumns} from '../components/WordColumns.tsx';
import type {Screen} from '../controller.ts';
import {bodyRows} from '../layout.ts';
import type {Sitting} from '../sitting.ts';
import {challengeKey} from './after-round.ts';
import {leave} from './leave.tsx';
import {cornerOf} from './play.tsx';
import {reviewScreen} from './review.tsx';
import {winnerScreen} from './winner.tsx';

const MAX_STANDINGS_WIDTH = 90;
/** Above the lists, under them, and under the standings. */
const BLANK_ROWS = 3;

function RaceResult({view}: {view: View}) {
	const {straight, cancelled, verdict} = raceTotals(view);
	return (
		<>
			<Tint tone="accent" bold>{`${verdict} ${straight}`}</Tint>
			<Text>{cancelled}</Text>
		</>
	);
}

function headingOf(view: View): string {
	if (!isMatch(view.rules)) return 'Your words and theirs. = marks those that you both found.';
	if (view.winner !== undefined) return winnerLine(view);
	return levelFinishLine(view) ?? 'Words marked ✗ were shared, and score for nobody.';
}

/** Everyone's words after a round of a match, or after a race. */
export function revealScreen(sitting: Sitting, top = 0): Screen {
	const {app, session} = sitting;
	const {view} = session;
	const match = isMatch(view.rules);
	const longest = Math.max(...view.tallies!.map(({words}) => words.length));
	const rows = () =>
		clamp(longest, 1, bodyRows(app.window) - COLUMN_CHROME_ROWS - (match ? view.players.length : 2) - BLANK_ROWS);
	const review = () => app.show(reviewScreen(sitting, app.screen));
	const onward = () =>
		view.phase === 'reveal'
			? on('enter', 'next round', () => session.nextRound())
			: on('enter', 'final result', () => app.show(winnerScreen(sitting)));

	return {
		heading: () => headingOf(view),
		corner: () => cornerOf(view),
		keys: () => [
			match ? onward() : on('enter', 'review', review),
			longest > rows() &&
				listKeys({selected: top, length: longest - rows() + 1, page: rows(), does: 'scroll'}, row =>
					app.show(revealScreen(sitting, row)),
				),
			on('r', match ? 'review' : undefined, review),
			challengeKey(sitting),
			on('escape', view.phase === 'reveal' ? 'leave' : 'menu', () => leave(sitting)),
		],
		body: () => (
			<>
				<WordColumns
					names={view.players.map(({name}) => name)}
					tallies={view.tallies!}
					cancelled={view.rules.cancelShared}
					top={clamp(top, 0, Math.max(0, longest - rows()))}
					rows={rows()}
					width={app.window.columns - 2}
				/>
				<Gap />
				{match ? (
					<Standings view={view} width={Math.min(MAX_STANDINGS_WIDTH, app.window.columns - 4)} />
				) : (
					<RaceResult view={view} />
				)}
			</>
		),
	};
}
