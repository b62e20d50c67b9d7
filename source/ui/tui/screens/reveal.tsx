import {Text} from 'ink';
import {isMatch, LIMITS, type SharedRule} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {levelFinishLine, raceTotals, winnerLine} from '../../text/game-text.ts';
import {activeIn, BACK, type Bindings, type CommonEvent, on, opening, scrollKeys} from '../bindings.ts';
import {RoomLine} from '../components/RoomLine.tsx';
import {Standings} from '../components/Standings.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {COLUMN_CHROME_ROWS, WordColumns} from '../components/WordColumns.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind} from '../screen.ts';
import {isGuest, type UiState, viewIn} from '../state.ts';
import {afterGameKeys} from './after-round.ts';
import {leaving} from './leave.tsx';
import {reviewScreen} from './review.tsx';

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

const SHARED_MARKS: Record<SharedRule, string> = {
	cancel: 'Words marked ✗ were shared, and score for nobody.',
	keep: 'Words marked = were shared, and score for all who found them.',
	double: 'Words marked = were shared. The others count twice.',
};

export function revealHeading(view: View): string {
	if (!isMatch(view.rules)) return 'Your words and theirs. = marks those that you both found.';
	if (view.winner !== undefined) return winnerLine(view);
	return levelFinishLine(view) ?? SHARED_MARKS[view.rules.shared];
}

/** Whether there are more players than fit side by side. */
export const isCrowd = ({players}: View) => players.length > LIMITS.players.max;

export function matchRevealKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const view = viewIn(ui);
	const review = opening(reviewScreen(ui));
	const onward =
		view.phase === 'reveal'
			? !isGuest(ui) && on('enter', 'next round', {type: 'send', command: {type: 'next-round'}})
			: on('enter', 'final result', opening({name: 'winner', top: 0}));
	return [
		onward,
		on(['r', 'enter'], 'review', review),
		// The final result has room to name them.
		...activeIn(afterGameKeys(ui)).map(key => (ui.room ? {...key, footer: undefined} : key)),
		on('escape', view.phase === 'reveal' ? 'leave' : 'menu', leaving(ui)),
	];
}

const longestList = ({tallies}: View) => Math.max(...tallies!.map(({words}) => words.length));

function rowsIn(ui: UiState): number {
	const view = viewIn(ui);
	const below = isMatch(view.rules) ? view.players.length + (ui.room ? 1 : 0) : 2;
	return clamp(longestList(view), 1, bodyRows(ui.window) - COLUMN_CHROME_ROWS - below - BLANK_ROWS);
}

/** Everyone's words after a round of a match, or after a race. */
export const revealKind: ScreenKind<'reveal'> = {
	heading: (_, ui) => revealHeading(viewIn(ui)),
	keys({top}, ui) {
		const view = viewIn(ui);
		const review = opening(reviewScreen(ui));
		const scroll = scrollKeys(top, longestList(view), rowsIn(ui));
		if (!isMatch(view.rules))
			return [on(['enter', 'r'], 'review', review), scroll, ...afterGameKeys(ui), on('escape', 'back', BACK)];
		return [scroll, ...matchRevealKeys(ui)];
	},
	Body({screen, ui}) {
		const view = viewIn(ui);
		const rows = rowsIn(ui);
		return (
			<>
				<WordColumns
					names={view.players.map(({name}) => name)}
					tallies={view.tallies!}
					cancelled={view.rules.shared === 'cancel'}
					top={clamp(screen.top, 0, Math.max(0, longestList(view) - rows))}
					rows={rows}
					width={ui.window.columns - 2}
				/>
				<Gap />
				{isMatch(view.rules) ? (
					<Standings view={view} width={Math.min(MAX_STANDINGS_WIDTH, ui.window.columns - 4)} />
				) : (
					<RaceResult view={view} />
				)}
				<RoomLine ui={ui} />
			</>
		);
	},
};
