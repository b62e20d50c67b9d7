import {Box, Text} from 'ink';
import {findPath} from '../../../core/board/trace.ts';
import {isContestant} from '../../../core/game/players.ts';
import {isMatch, LIMITS} from '../../../core/game/rules.ts';
import type {TalliedWord} from '../../../core/game/tally.ts';
import {inRevealOrder} from '../../../core/game/tally.ts';
import {contestants, isRevealed, type RevealedView, type View} from '../../../core/game/view.ts';
import {zip} from '../../../core/lists.ts';
import {clamp} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {levelFinishLine, nameOf, raceTotals, winnerLine} from '../../text/game.ts';
import {puzzleVerdict} from '../../text/puzzle.ts';
import {finderLines, type RoundWords} from '../../text/review.ts';
import {placeLine} from '../../text/room.ts';
import {listResultLine} from '../../text/word-list.ts';
import {BACK, changing, listKeys, on, opening, sideKeys, tabKeys} from '../bindings.ts';
import {leaveKey} from '../play/pause.tsx';
import {RoomLine} from '../room/RoomLine.tsx';
import {removalKey} from '../room/removal.tsx';
import {rulingKeys} from '../room/rulings.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type UiState, viewAs, viewIn} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {cycle} from '../widgets/form.tsx';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, SMALLEST_DIE, trayExtent} from '../widgets/tray/geometry.ts';
import {COLUMN_CHROME_ROWS, WordColumns} from '../widgets/WordColumns.tsx';
import {afterGameKeys} from './after-round.ts';
import {reviewScreen, sheetOfSeat} from './review-keys.ts';
import {Standings} from './Standings.tsx';

const MAX_WIDTH = 170;

function headingOf(say: Catalogue, view: View): string | string[] {
	if (view.puzzle) return say.revealScreen.puzzleHeading();
	if (!isMatch(view.rules)) return [say.revealScreen.raceHeading(), say.revealScreen.raceHeadingShort()];
	if (view.winner !== undefined) return winnerLine(say, view);
	const ofList = listResultLine(say, view);
	if (ofList) return ofList;
	const [{sharedMarks, sharedMarksShort}, {shared}] = [say.revealScreen, view.rules];
	const marks = [sharedMarks[shared](), sharedMarksShort[shared]()];
	const isCrowd = contestants(view).length > LIMITS.players.max;
	return (
		levelFinishLine(say, view) ??
		(isCrowd ? [...marks.map(text => `${placeLine(say, view)} ${text}`.trim()), ...marks] : marks)
	);
}

/** Each player's words: in the order of the seats, or in a large room from first place to last. */
function columnsOf(say: Catalogue, {players, tallies}: RevealedView) {
	const columns = zip(players, tallies)
		.map(([each, tally], seat) => ({...each, name: nameOf(say, each), seat, tally}))
		.filter(isContestant);
	return players.length > LIMITS.players.max ? columns.sort((a, b) => b.total - a.total) : columns;
}

/** Shares the window between the board, the lists, the standings and the line about the room. */
function areasOf(ui: UiState, view: RevealedView) {
	const width = widthWithin(ui.window, MAX_WIDTH);
	const least = trayExtent(view.shape, SMALLEST_DIE).height;
	// One row is the caption's. The line for a room is the first thing to go.
	const spare = bodyRows(ui.window) - 1 - least;
	const roomLine = ui.room && spare >= 3 ? 1 : 0;
	const {length: count} = contestants(view);
	const most = Math.max(count > LIMITS.players.max ? 6 : Math.min(spare, LIMITS.players.max), spare >> 2);
	const standings = clamp(Math.min(isMatch(view.rules) ? count : 2, most), 1, spare - roomLine);
	const room = least + spare - roomLine - standings;
	const forLists = Math.min(width * 0.55, 14 * count);
	const size = dieSizeWithin(view.shape, {width: width - forLists, height: room});
	const tray = trayExtent(view.shape, size);
	const longest = Math.max(...view.tallies.map(({words}) => words.length));
	const height = clamp(longest + COLUMN_CHROME_ROWS, tray.height, room);
	const lists = {width: width - tray.width - (width > 60 ? 2 : 1), rows: height - COLUMN_CHROME_ROWS};
	return {width, size, standings, roomLine, lists};
}

/** Who else found the selected word, with as many names as fit. */
export function captionOf(
	say: Catalogue,
	round: RoundWords,
	seat: number,
	entry: TalliedWord | undefined,
	width: number,
) {
	if (!entry) return say.revealScreen.noWords({name: nameOf(say, round.players[seat]!)});
	return fitting(width, ...finderLines(say, round, seat, entry));
}

function RaceResult({say, view, rows, width}: {say: Catalogue; view: RevealedView; rows: number; width: number}) {
	const [you, friend] = columnsOf(say, view);
	if (!you || !friend) throw new Error('A race has two players.');
	const {straight, cancelled, verdict} = raceTotals(say, friend.name, view.tallies);
	const short = say.revealScreen.cancelledShort({...friend, yours: you.tally.unique, theirs: friend.tally.unique});
	return (
		<>
			<Tint tone="accent" bold>
				{cut(`${verdict} ${straight}`, width)}
			</Tint>
			{rows > 1 && <Text>{cut(fitting(width, cancelled, short), width)}</Text>}
		</>
	);
}

function Reveal({screen: {seat: chosen, selected}, ui}: ScreenProps<'reveal'>) {
	const {say} = ui;
	const view = viewAs(ui, isRevealed);
	const {width, size, standings, roomLine, lists} = areasOf(ui, view);
	const columns = columnsOf(say, view);
	const seat = columns.some(each => each.seat === chosen)
		? chosen
		: (columns.find(each => each.seat === view.seat) ?? columns[0] ?? view).seat;
	const column = columns.findIndex(each => each.seat === seat);
	const entry = columns[column] && inRevealOrder(columns[column].tally)[selected];
	const cancelled = view.rules.shared === 'cancel';
	return (
		<>
			<Box columnGap={width > 60 ? 2 : 1} alignItems="center">
				<Grid
					board={view.board}
					size={size}
					path={entry && findPath(view.board, entry.word)}
					ribbon={entry?.shared && cancelled ? 'repeat' : 'lit'}
				/>
				<WordColumns
					columns={columns}
					cancelled={cancelled}
					unscored={Boolean(view.puzzle)}
					column={column}
					selected={selected}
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
				<RaceResult say={say} view={view} rows={standings} width={width} />
			)}
			{roomLine > 0 && <RoomLine ui={ui} />}
		</>
	);
}

/** Esc. Between the rounds of a match this screen is the first, and after a game it lies on the result. */
const escapeKey = (ui: UiState) => (ui.screens.length === 1 ? leaveKey(ui) : on('escape', ui.say.keys.back(), BACK));

/** Everyone's words after a round of a match, or after a race, with the selected one on the board. */
export const revealKind: ScreenKind<'reveal'> = {
	heading: (_, ui) => headingOf(ui.say, viewIn(ui)),
	keys({seat, selected}, ui) {
		const {say} = ui;
		const view = viewAs(ui, isRevealed);
		const seats = columnsOf(say, view).map(({seat}) => seat);
		const list = {selected, length: view.tallies[seat]?.words.length ?? 0, page: areasOf(ui, view).lists.rows};
		const tally = view.tallies[seat];
		const toPlayer = cycle(seats, seat, seat => changing({seat, selected: 0}));
		return [
			on(['enter', 'r'], say.keys.review(), opening(reviewScreen(ui, undefined, sheetOfSeat(ui, seat)))),
			...afterGameKeys(ui).slice(0, 1),
			...rulingKeys(ui, tally && inRevealOrder(tally)[selected]?.word),
			...afterGameKeys(ui).slice(1),
			listKeys({...list, does: say.reviewScreen.keys.word()}, selected => changing({selected})),
			sideKeys(say.revealScreen.keys.player(), toPlayer),
			tabKeys(undefined, toPlayer),
			view.phase === 'reveal' && removalKey(ui, seat),
			escapeKey(ui),
		];
	},
	Body: Reveal,
};
