import {playerIn, type View} from '../../core/game/view.ts';
import {isOwnRoom, isPresenting, leaderOf, playingMembers, type RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {directions, handicapsLine, nameOf, scoringRules} from '../text/game.ts';
import {puzzleProgress} from '../text/puzzle.ts';
import {comingsAndGoings, joinCommand, linkDownLine, roomAlerts, rulesSummary} from '../text/room.ts';
import {runningTableLines} from '../text/show.ts';
import {leaderCommandsLine} from './leader.ts';
import {playersLine} from './match.ts';
import type {RoomScene} from './scene.ts';

const sshLines = ({roomNews}: Catalogue, {ssh}: RoomView) => (ssh ? [roomNews.ssh(ssh), roomNews.hostKey(ssh)] : []);

export function printRunningTable({say, dialogue, game: {room}}: RoomScene): void {
	if (room.runningTable?.length)
		dialogue.print(`${say.roomNews.runningTable()}:`, ...runningTableLines(say, room.runningTable));
}

export function introduceRoom(scene: RoomScene): void {
	const {
		say,
		dialogue,
		game: {room},
	} = scene;
	const {plainRoom} = say;
	const {rules, members, bots, controls, invite, stage} = room;
	dialogue.print(plainRoom.title({name: leaderOf(room).name, rules: rulesSummary(say, rules)}));
	dialogue.print(directions(say, rules), ...scoringRules(say, rules));
	dialogue.print(isPresenting(room) ? plainRoom.howToPresent() : plainRoom.howToPlay(), say.plainGame.moreCommands());
	if (controls) {
		const others = room.locked ? [] : controls.invites.filter(({text}) => text !== invite);
		dialogue.print(
			leaderCommandsLine(say, room),
			room.locked ? say.roomNews.locked() : plainRoom.invite({command: joinCommand(invite)}),
			...(room.pageUrl ? [say.roomNews.page({url: room.pageUrl})] : []),
			...sshLines(say, room),
			...controls.unclaimed.map(plainRoom.unclaimedHandicap),
			...others.map(other => plainRoom.otherInvite({...other, command: joinCommand(other.text)})),
		);
	} else {
		dialogue.print(...members.filter(({id}) => id === room.you).map(say.roomNews.presence.joined));
		if (dialogue.interactive) dialogue.print(plainRoom.howToRename());
	}
	const role = isOwnRoom(room) ? 'host' : controls ? 'leader' : 'guest';
	if (dialogue.interactive) dialogue.print(plainRoom.afterMatch[role]());
	if (stage === 'lobby' && members.length + bots.length > 1)
		dialogue.print(playersLine(say, [...playingMembers(room), ...bots]));
	printRunningTable(scene);
}

/** Makes a function that tells which of a puzzle's words the others have found since it was last called. */
function findsReporter(): (say: Catalogue, view: View) => string[] {
	let known: {id: string; words: Set<string | undefined>} | undefined;
	return (say, view) => {
		if (!view.puzzle) return [];
		const finds = [...view.puzzle.slots, ...view.puzzle.bonuses].filter(({by}) => by !== undefined);
		const before = known;
		known = {id: view.id, words: new Set(finds.map(({word}) => word))};
		const fresh =
			before?.id === view.id ? finds.filter(({word, by}) => by !== view.seat && !before.words.has(word)) : [];
		const progress = puzzleProgress(say, view.puzzle);
		return fresh.map(({word = '', by}) =>
			say.plainPuzzle.otherFound({name: nameOf(say, playerIn(view, by)), word: say.spelled(word), progress}),
		);
	};
}

/** Prints changes to a room's members, rules and connection as they happen. Gives a function that stops it. */
export function reportRoom(scene: RoomScene): () => void {
	const {say, dialogue, game} = scene;
	const rulesNow = ({rules} = game.room) =>
		`${say.plainRoom.newRules({rules: rulesSummary(say, rules)})} ${scoringRules(say, rules).at(-1)}`;
	const handicapsNow = () =>
		handicapsLine(say, [...game.room.members, ...game.room.bots]) ?? say.plainRoom.noHandicaps();
	let [before, link, voided, rules, handicaps] = [game.room, game.link, game.voided, rulesNow(), handicapsNow()];
	dialogue.print(...roomAlerts(say, undefined, before));
	const reportFinds = findsReporter();
	return game.subscribe(() => {
		if (game.hasGame) dialogue.print(...reportFinds(scene.say, game.view));
		if (game.link !== link && !game.closing) dialogue.print(linkDownLine(say, game) ?? say.roomNews.linkBack());
		if (game.voided !== voided) dialogue.print(say.roomNews.voided());
		const {room} = game;
		dialogue.print(...comingsAndGoings(say, before, room), ...roomAlerts(say, before, room));
		if (room.controls && !before.controls) dialogue.print(leaderCommandsLine(say, room));
		if (room.controls && before.locked && !room.locked)
			dialogue.print(say.plainRoom.invite({command: joinCommand(room.invite)}));
		if (room.controls && !before.ssh) dialogue.print(...sshLines(say, room));
		if (room.stage === 'lobby' || room.stage === 'countdown') {
			if (rulesNow() !== rules) dialogue.print(rulesNow());
			if (handicapsNow() !== handicaps) dialogue.print(handicapsNow());
			[rules, handicaps] = [rulesNow(), handicapsNow()];
		}
		[before, link, voided] = [room, game.link, game.voided];
	});
}
