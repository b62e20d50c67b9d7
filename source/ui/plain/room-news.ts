import {leaderOf, type RoomView} from '../../host/room/room-view.ts';
import {directions, scoringRules} from '../text/game-text.ts';
import {comingsAndGoings, joinCommand, LINK_BACK, LINK_LOST, rulesSummary} from '../text/room-text.ts';
import {playersLine} from './match.ts';
import type {Scene} from './scene.ts';

export const LEADER_COMMANDS_LINE =
	'As the leader you also have /pause, /end to end the round for all, and /remove NAME.';

export function introduceRoom({dialogue}: Scene, room: RoomView): void {
	const {rules, members, controls, invite, stage} = room;
	const you = members.find(({id}) => id === room.you)!;
	const others = (controls?.invites ?? []).filter(({text}) => text !== invite);
	dialogue.say(
		`Boggle: ${leaderOf(room).name}'s room (${rulesSummary(rules)})`,
		directions(rules),
		...scoringRules(rules),
	);
	dialogue.say('Type one word a line. ? shows the board again, q says that you are done.');
	if (controls) {
		dialogue.say(LEADER_COMMANDS_LINE, `Join with: ${joinCommand(invite)}`);
		dialogue.say(
			...others.map(({network, address, text}) => `From the network of ${network} (${address}): ${joinCommand(text)}`),
		);
	} else dialogue.say(`${you.name} joined.`);
	if (stage === 'lobby' && members.length + room.bots.length > 1) dialogue.say(playersLine([...members, ...room.bots]));
}

/** Says, as it happens, who comes and goes and how the line is. Gives a function that stops it. */
export function reportRoom({dialogue, game}: Scene): () => void {
	let [members, linkUp] = [game.room!.members, true];
	return game.subscribe(() => {
		if (game.linkUp !== linkUp) dialogue.say(game.linkUp ? LINK_BACK : LINK_LOST);
		dialogue.say(...comingsAndGoings(members, game.room!.members));
		[members, linkUp] = [game.room!.members, game.linkUp];
	});
}

/** The leader's commands. None can be a word. */
export async function obeyLeader({dialogue, game}: Scene, line: string): Promise<boolean> {
	if (!line.startsWith('/')) return false;
	const [, command, name] = /^\/(\S*)\s*(.*)$/s.exec(line.toLowerCase())!;
	const guest = game.room!.members.slice(1).find(member => member.name.toLowerCase() === name);
	if (command === 'pause' && game.hasGame) await game.act({type: 'pause'});
	else if (command === 'end') await game.send({type: 'end-round'});
	else if (command === 'remove' && guest) await game.send({type: 'remove', member: guest.id});
	else dialogue.say(command === 'remove' ? 'No guest has that name.' : LEADER_COMMANDS_LINE);
	return true;
}
