import {Box, Text} from 'ink';
import {findPath} from '../../../core/board/trace.ts';
import {isMatch, LIMITS, type SharedRule} from '../../../core/game/rules.ts';
import type {TalliedWord, Tally} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {clamp, range, wrap} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {say} from '../../messages/temporary.ts';
import {upper} from '../../text/format.ts';
import {levelFinishLine, raceTotals, winnerLine} from '../../text/game.ts';
import {puzzleVerdict} from '../../text/puzzle.ts';
import {
	activeIn,
	BACK,
	type Bindings,
	type CommonEvent,
	changing,
	listKeys,
	on,
	opening,
	sideKeys,
} from '../bindings.ts';
import {exitKey, leaving} from '../play/pause.tsx';
import {RoomLine} from '../room/RoomLine.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {isGuest, type UiState, viewIn} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, SMALLEST_DIE, trayExtent} from '../widgets/tray/geometry.ts';
import {COLUMN_CHROME_ROWS, inRevealOrder, WordColumns} from '../widgets/WordColumns.tsx';
import {afterGameKeys} from './after-round.ts';
import {reviewScreen} from './review-keys.ts';
import {Standings, seatsByTotal} from './Standings.tsx';

const MAX_WIDTH = 170;

const SHARED_MARKS: Record<SharedRule, string> = {
	cancel: 'Words marked ✗ were shared, and score for nobody.',
	keep: 'Words marked = were shared, and score for all who found them.',
	double: 'Words marked = were shared. The others count twice.',
};

function headingOf(view: View): string {
	if (view.puzzle) return 'Each word is credited to its finder.';
	if (!isMatch(view.rules)) return 'Your words and theirs. = marks those that you both found.';
	if (view.winner !== undefined) return winnerLine(say, view);
	return levelFinishLine(say, view) ?? SHARED_MARKS[view.rules.shared];
}

/** A table keeps its seating. A crowd is shown from first to last. */
const seatsIn = (view: View) =>
	view.players.length > LIMITS.players.max ? seatsByTotal(view) : [...view.players.keys()];

export const revealScreen = ({seat}: View): Screen => ({name: 'reveal', seat, selected: 0});

function areasOf(ui: UiState) {
	const view = viewIn(ui);
	const width = widthWithin(ui.window, MAX_WIDTH);
	const least = trayExtent(view.shape, SMALLEST_DIE).height;
	// One row is the caption's. The line for a room is the first thing to go.
	const spare = bodyRows(ui.window) - 1 - least;
	const roomLine = ui.room && spare >= 3 ? 1 : 0;
	const standings = clamp(
		Math.min(
			isMatch(view.rules) ? view.players.length : 2,
			Math.max(view.players.length > LIMITS.players.max ? 6 : Math.min(spare, LIMITS.players.max), spare >> 2),
		),
		1,
		spare - roomLine,
	);
	const room = least + spare - roomLine - standings;
	const forLists = Math.min(width * 0.55, 14 * view.players.length);
	const size = dieSizeWithin(view.shape, {width: width - forLists, height: room});
	const tray = trayExtent(view.shape, size);
	const longest = Math.max(...view.tallies!.map(({words}) => words.length));
	const height = clamp(longest + COLUMN_CHROME_ROWS, tray.height, room);
	return {
		width,
		size,
		standings,
		roomLine,
		lists: {width: width - tray.width - (width > 60 ? 2 : 1), rows: height - COLUMN_CHROME_ROWS},
	};
}

export function captionOf(
	_say: Catalogue,
	{players, tallies}: {players: readonly {name: string}[]; tallies?: readonly Tally[]},
	seat: number,
	entry: TalliedWord | undefined,
	width: number,
): string {
	if (!entry) return `${players[seat]!.name}: no words this round.`;
	const word = upper(entry.word);
	if (!entry.shared) return `${word}: nobody else had it.`;
	const others = players
		.filter((_, other) => other !== seat && tallies![other]!.words.some(({word}) => word === entry.word))
		.map(({name}) => name);
	const naming = (count: number) =>
		`${word}: also found by ${others.slice(0, count).join(', ')}${count < others.length ? ` and ${others.length - count} more` : ''}.`;
	return fitting(width, ...range(others.length).map(fewer => naming(others.length - fewer)));
}

function RaceResult({view, rows, width}: {view: View; rows: number; width: number}) {
	const {straight, cancelled, verdict} = raceTotals(say, view.players[1]!.name, view.tallies!);
	return (
		<>
			<Tint tone="accent" bold>
				{cut(`${verdict} ${straight}`, width)}
			</Tint>
			{rows > 1 && (
				<Text>
					{cut(fitting(width, cancelled, cancelled.replace('With shared words cancelled', 'Unshared')), width)}
				</Text>
			)}
		</>
	);
}

function Reveal({screen, ui}: ScreenProps<'reveal'>) {
	const view = viewIn(ui);
	const {width, size, standings, roomLine, lists} = areasOf(ui);
	const seats = seatsIn(view);
	const seat = seats.includes(screen.seat) ? screen.seat : view.seat;
	const entry = inRevealOrder(view.tallies![seat]!)[screen.selected];
	const cancelled = view.rules.shared === 'cancel';
	const columns = seats.map(each => ({name: view.players[each]!.name, tally: view.tallies![each]!}));
	return (
		<>
			<Box columnGap={width > 60 ? 2 : 1} alignItems="center">
				<Grid
					board={view.board!}
					size={size}
					path={entry && findPath(view.board!, entry.word)}
					ribbon={entry?.shared && cancelled ? 'repeat' : 'lit'}
				/>
				<WordColumns
					columns={columns}
					cancelled={cancelled}
					column={seats.indexOf(seat)}
					selected={screen.selected}
					{...lists}
				/>
			</Box>
			<Tint tone={entry?.shared ? 'warm' : 'muted'}>
				{view.puzzle ? ' ' : cut(captionOf(say, view, seat, entry, width), width)}
			</Tint>
			{isMatch(view.rules) ? (
				<Standings view={view} width={Math.min(width, 100)} rows={standings} around={seat} />
			) : view.puzzle ? (
				<Tint tone="accent" bold>
					{cut(puzzleVerdict(say, view.puzzle), width)}
				</Tint>
			) : (
				<RaceResult view={view} rows={standings} width={width} />
			)}
			{roomLine > 0 && <RoomLine ui={ui} />}
		</>
	);
}

function onwardKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const view = viewIn(ui);
	const review = opening(reviewScreen(ui));
	if (!isMatch(view.rules))
		return [on(['enter', 'r'], 'review', review), ...afterGameKeys(ui), on('escape', 'back', BACK)];
	return [
		view.phase === 'reveal'
			? !isGuest(ui) && on('enter', 'next round', {type: 'send', command: {type: 'next-round'}})
			: on('enter', 'final result', opening({name: 'winner', top: 0})),
		on(['r', 'enter'], 'review', review),
		// The final result has room to name them.
		...activeIn(afterGameKeys(ui)).map(key => ({...key, footer: undefined})),
		view.phase === 'reveal' ? on('escape', 'leave', leaving(ui)) : exitKey(ui),
	];
}

/** Everyone's words after a round of a match, or after a race, with the selected one on the board. */
export const revealKind: ScreenKind<'reveal'> = {
	heading: (_, ui) => headingOf(viewIn(ui)),
	keys({seat, selected}, ui) {
		const view = viewIn(ui);
		const seats = seatsIn(view);
		const list = {selected, length: view.tallies![seat]?.words.length ?? 0, page: areasOf(ui).lists.rows, does: 'word'};
		return [
			listKeys(list, selected => changing({selected})),
			sideKeys('player', by => changing({seat: seats[wrap(seats.indexOf(seat) + by, seats.length)]!, selected: 0})),
			...onwardKeys(ui),
		];
	},
	Body: Reveal,
};
