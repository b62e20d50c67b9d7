import {Box, Text} from 'ink';
import type {Invitation} from '../../../client/invitation.ts';
import {findPath} from '../../../core/board/trace.ts';
import {isBoardAlone, senderOf} from '../../../core/challenge/challenge-code.ts';
import type {Tally} from '../../../core/game/tally.ts';
import {say} from '../../messages/temporary.ts';
import {plural} from '../../text/format.ts';
import {raceTotals} from '../../text/game.ts';
import {BACK, changing, launching, listKeys, on, sideKeys} from '../bindings.ts';
import {captionOf} from '../review/reveal.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {cut} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Terms} from '../widgets/Terms.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, trayExtent} from '../widgets/tray/geometry.ts';
import {COLUMN_CHROME_ROWS, inRevealOrder, WordColumns} from '../widgets/WordColumns.tsx';

type Props = Omit<ScreenProps<'invitation'>, 'define'>;

/** The verdict above the lists, and the selected word and the running score below them. */
const TEXT_ROWS = 3;
const LISTS_WIDTH = 22;

export const invitationScreen = (invitation: Invitation): Screen => ({
	name: 'invitation',
	invitation,
	seat: 0,
	selected: 0,
});

function Offer({screen: {invitation}, ui: {window}}: Props) {
	const {challenge, isOwn, rivalry} = invitation;
	const call = isBoardAlone(challenge)
		? `This board hides ${plural(challenge.planted!.length, 'target word')}.`
		: isOwn
			? 'This is your own round.'
			: `${senderOf(challenge)} challenges you!`;
	const {rules, board: shape} = challenge;
	return <Terms headline="challenge" {...{call, rules, shape, window}} record={rivalry && say.race.rivalry(rivalry)} />;
}

function Comparison({screen: {invitation, seat, selected}, ui: {window}, tallies}: Props & {tallies: Tally[]}) {
	const {challenge, rivalry} = invitation;
	const {board} = challenge;
	const players = [{name: 'You'}, {name: senderOf(challenge)}];
	const {verdict, straight} = raceTotals(say, players[1]!.name, tallies);
	const width = widthWithin(window, 150);
	const room = {width: width - Math.max(LISTS_WIDTH, width >> 2), height: bodyRows(window) - TEXT_ROWS};
	const size = dieSizeWithin(board, room);
	const tray = trayExtent(board, size);
	const showsBoard = tray.width <= room.width && tray.height <= room.height;
	const longest = Math.max(...tallies.map(({words}) => words.length));
	const height = Math.min(room.height, Math.max(longest + COLUMN_CHROME_ROWS, tray.height));
	const entry = inRevealOrder(tallies[seat]!)[selected];
	return (
		<>
			<Tint tone="accent" bold>
				{cut(`${verdict} ${straight}`, width)}
			</Tint>
			<Box columnGap={2} alignItems="center">
				{showsBoard && <Grid board={board} size={size} path={entry && findPath(board, entry.word)} />}
				<WordColumns
					columns={players.map(({name}, each) => ({name, tally: tallies[each]!}))}
					cancelled={false}
					column={seat}
					selected={selected}
					width={width - (showsBoard ? tray.width + 2 : 0)}
					rows={height - COLUMN_CHROME_ROWS}
				/>
			</Box>
			<Tint tone="muted">{cut(captionOf(say, {players, tallies}, seat, entry, width), width)}</Tint>
			<Text bold>{rivalry ? cut(say.race.rivalry(rivalry), width) : ' '}</Text>
		</>
	);
}

/** A challenge before it is played: its terms, or for a board that the player has had, the two rounds side by side. */
export const invitationKind: ScreenKind<'invitation'> = {
	heading({invitation: {tallies, challenge}}) {
		const [short, more] = tallies
			? [`Your round, and ${senderOf(challenge)}'s.`, 'You have both played this board. = marks shared words.']
			: isBoardAlone(challenge)
				? ['A board that somebody made.', 'Find its targets, and any other words.']
				: ['Race a recorded round.', 'Its score climbs beside yours, and the higher wins.'];
		return [`${short} ${more}`, short];
	},
	keys({invitation: {challenge, dictionary, tallies}, seat, selected}, {window}) {
		const play = launching({type: 'challenge', challenge, dictionary});
		if (!tallies) return [on('enter', 'start', play), on('escape', 'menu', BACK)];
		const list = {
			selected,
			length: tallies[seat]!.words.length,
			page: bodyRows(window) - TEXT_ROWS - COLUMN_CHROME_ROWS,
			does: 'word',
		};
		return [
			listKeys(list, selected => changing({selected})),
			sideKeys('player', () => changing({seat: 1 - seat, selected: 0})),
			on('r', 'replay the board', play),
			on('escape', 'menu', BACK),
		];
	},
	Body: props =>
		props.screen.invitation.tallies ? (
			<Comparison {...props} tallies={props.screen.invitation.tallies} />
		) : (
			<Offer {...props} />
		),
};
