import {Box, Text} from 'ink';
import type {Invitation} from '../../../client/invitation.ts';
import {findPath} from '../../../core/board/trace.ts';
import {type Challenge, isBoardAlone, senderOf} from '../../../core/challenge/challenge-code.ts';
import type {Tally} from '../../../core/game/tally.ts';
import {inRevealOrder} from '../../../core/game/tally.ts';
import {zip} from '../../../core/lists.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {nameOf, raceTotals} from '../../text/game.ts';
import {BACK, changing, launching, on, selectionKeys, sideKeys, tabKeys} from '../bindings.ts';
import {captionOf} from '../review/reveal.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {cut} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Terms} from '../widgets/Terms.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, trayExtent} from '../widgets/tray/geometry.ts';
import {COLUMN_CHROME_ROWS, WordColumns} from '../widgets/WordColumns.tsx';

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

const senderName = (say: Catalogue, challenge: Challenge) => nameOf(say, {name: senderOf(challenge)});

function Offer({screen: {invitation}, ui: {say, window}}: Props) {
	const {challenge, isOwn, rivalry} = invitation;
	const {rules, board: shape, planted} = challenge;
	const {headline, targets, ownRound, challenged} = say.invitationScreen;
	const sender = isOwn ? ownRound() : challenged({name: senderName(say, challenge)});
	const call = planted && isBoardAlone(challenge) ? targets({count: planted.length}) : sender;
	return (
		<Terms headline={headline()} {...{call, rules, shape, window}} record={rivalry && say.race.rivalry(rivalry)} />
	);
}

function Comparison({screen: {invitation, seat, selected}, ui: {say, window}, tallies}: Props & {tallies: Tally[]}) {
	const {challenge, rivalry} = invitation;
	const {board} = challenge;
	const sender = senderName(say, challenge);
	const players = [{name: say.game.you()}, {name: sender}];
	const {verdict, straight} = raceTotals(say, sender, tallies);
	const width = widthWithin(window, 150);
	const room = {width: width - Math.max(LISTS_WIDTH, width >> 2), height: bodyRows(window) - TEXT_ROWS};
	const size = dieSizeWithin(board, room);
	const tray = trayExtent(board, size);
	const showsBoard = tray.width <= room.width && tray.height <= room.height;
	const longest = Math.max(...tallies.map(({words}) => words.length));
	const height = Math.min(room.height, Math.max(longest + COLUMN_CHROME_ROWS, tray.height));
	const entry = tallies[seat] && inRevealOrder(tallies[seat])[selected];
	return (
		<>
			<Tint tone="accent" bold>
				{cut(`${verdict} ${straight}`, width)}
			</Tint>
			<Box columnGap={2} alignItems="center">
				{showsBoard && <Grid board={board} size={size} path={entry && findPath(board, entry.word)} />}
				<WordColumns
					columns={zip(players, tallies).map(([{name}, tally]) => ({name, tally}))}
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
	heading({invitation: {tallies, challenge}}, {say}) {
		const {heading, headingShort} =
			say.invitationScreen[tallies ? 'comparison' : isBoardAlone(challenge) ? 'madeBoard' : 'race'];
		const name = senderName(say, challenge);
		return [heading({name}), headingShort({name})];
	},
	keys({invitation: {challenge, dictionary, tallies}, seat, selected}, {say, window}) {
		const play = launching({type: 'challenge', challenge, dictionary});
		const toMenu = on('escape', say.keys.menu(), BACK);
		const words = tallies?.[seat]?.words;
		if (!words) return [on('enter', say.keys.start(), play), toMenu];
		const {wordKey, replayKey} = say.invitationScreen;
		const page = bodyRows(window) - TEXT_ROWS - COLUMN_CHROME_ROWS;
		const toOther = () => changing({seat: 1 - seat, selected: 0});
		return [
			selectionKeys({selected, length: words.length, page, does: wordKey()}),
			sideKeys(say.revealScreen.keys.player(), toOther),
			tabKeys(undefined, toOther),
			on('n', replayKey(), play),
			toMenu,
		];
	},
	Body(props) {
		const {tallies} = props.screen.invitation;
		return tallies ? <Comparison {...props} tallies={tallies} /> : <Offer {...props} />;
	},
};
