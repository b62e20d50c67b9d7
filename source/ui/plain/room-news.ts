import type {View} from '../../core/game/view.ts';
import {isOwnRoom, leaderOf, type RoomView} from '../../protocol/room.ts';
import {say} from '../messages/temporary.ts';
import {upper} from '../text/format.ts';
import {directions, handicapsLine, scoringRules} from '../text/game.ts';
import {puzzleProgress} from '../text/puzzle.ts';
import {comingsAndGoings, joinCommand, newLeaderLine, rulesSummary} from '../text/room.ts';
import {leaderCommandsLine} from './leader.ts';
import {playersLine} from './match.ts';
import type {Scene} from './scene.ts';
import {QUESTIONS_LINE} from './scene.ts';

const sshLines = ({ssh}: RoomView) => (ssh ? [say.roomNews.ssh(ssh), say.roomNews.hostKey(ssh)] : []);

export function introduceRoom({dialogue}: Scene, room: RoomView): void {
	const {rules, members, controls, invite, stage} = room;
	const you = members.find(({id}) => id === room.you)!;
	const others = (controls?.invites ?? []).filter(({text}) => text !== invite);
	dialogue.say(
		`Boggle: ${leaderOf(room).name}'s room (${rulesSummary(say, rules)})`,
		directions(say, rules),
		...scoringRules(say, rules),
	);
	dialogue.say('Type one word a line. ? shows the board again, q says that you are done.', QUESTIONS_LINE);
	if (controls) {
		dialogue.say(leaderCommandsLine(room), `Join with: ${joinCommand(invite)}`, ...sshLines(room));
		dialogue.say(
			...controls.unclaimed.map(({name, minLength}) => `A handicap of ${minLength} letters waits for ${name}.`),
		);
		dialogue.say(
			...others.map(({network, address, text}) => `From the network of ${network} (${address}): ${joinCommand(text)}`),
		);
	} else
		dialogue.say(`${you.name} joined.`, dialogue.interactive ? 'To go by another name, join with --name.' : undefined);
	if (dialogue.interactive)
		dialogue.say(
			isOwnRoom(room)
				? 'The room closes after the match.'
				: `You leave after the match. For a rematch, ${controls ? 'join with the invite' : 'run the same command again'}.`,
		);
	if (stage === 'lobby' && members.length + room.bots.length > 1) dialogue.say(playersLine([...members, ...room.bots]));
}

/** Gives the lines for what the others have found of a puzzle, since the view before. */
function findsReporter(): (view: View) => string[] {
	let known: {id: string; words: Set<string | undefined>} | undefined;
	return ({id, puzzle, players, seat}) => {
		if (!puzzle) return [];
		const finds = [...puzzle.slots, ...puzzle.bonuses].filter(({by}) => by !== undefined);
		const fresh = known?.id === id ? finds.filter(({word, by}) => by !== seat && !known!.words.has(word)) : [];
		known = {id, words: new Set(finds.map(({word}) => word))};
		return fresh.map(
			find => `${players[find.by!]!.name} found ${upper(find.word ?? '')}. ${puzzleProgress(say, puzzle)} found.`,
		);
	};
}

/** Says, as it happens, who comes and goes, what the rules are, and how the line is. Gives a function that stops it. */
export function reportRoom({dialogue, game}: Scene): () => void {
	const rulesNow = () =>
		`The rules are now: ${rulesSummary(say, game.room!.rules)}. ${scoringRules(say, game.room!.rules).at(-1)}`;
	const handicapsNow = () =>
		handicapsLine(say, [...game.room!.members, ...game.room!.bots]) ?? 'Nobody has a handicap.';
	let [before, linkUp, rules, handicaps] = [game.room!, true, rulesNow(), handicapsNow()];
	const reportFinds = findsReporter();
	return game.subscribe(() => {
		if (game.hasGame) dialogue.say(...reportFinds(game.view));
		if (game.linkUp !== linkUp) dialogue.say(game.linkUp ? say.roomNews.linkBack() : say.roomNews.linkLost());
		const room = game.room!;
		dialogue.say(...comingsAndGoings(say, before.members, room.members), newLeaderLine(say, before, room));
		if (room.controls && !before.controls) dialogue.say(leaderCommandsLine(room));
		if (room.controls && !before.ssh) dialogue.say(...sshLines(room));
		if (room.stage === 'lobby' || room.stage === 'countdown') {
			if (rulesNow() !== rules) dialogue.say(rulesNow());
			if (handicapsNow() !== handicaps) dialogue.say(handicapsNow());
			[rules, handicaps] = [rulesNow(), handicapsNow()];
		}
		[before, linkUp] = [room, game.linkUp];
	});
}
