import {parseHandicap, sameName} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {PlayerError} from '../../core/result.ts';
import {isOwnRoom, type RoomView} from '../../protocol/room.ts';
import {say} from '../messages/temporary.ts';
import {unknownNameText} from '../text/faults.ts';
import type {Scene} from './scene.ts';

export const leaderCommandsLine = (room: RoomView) =>
	`As the leader you also have /pause, /end to end the round for all, /remove NAME, and in the lobby /handicap NAME=5.${isOwnRoom(room) && !room.ssh ? ' /ssh lets in guests with nothing installed.' : ''}`;

async function openSsh({dialogue, game}: Scene): Promise<void> {
	const room = game.room!;
	if (room.ssh) return dialogue.say(say.roomNews.ssh(room.ssh));
	if (!isOwnRoom(room)) return dialogue.say('This server takes no guests over SSH.');
	await game.send({type: 'open-ssh'}).catch(error => {
		if (!(error instanceof PlayerError)) throw error;
		dialogue.say(error.message);
	});
}

async function setHandicap({dialogue, game}: Scene, typed: string): Promise<void> {
	const {members, stage} = game.room!;
	const handicap = parseHandicap(typed);
	const member = handicap && members.find(({name}) => sameName(name, handicap.name));
	if (stage !== 'lobby') dialogue.say('Handicaps are set in the lobby, before the match.');
	else if (!handicap) dialogue.say(say.playerFaults.handicap(LIMITS.minLength));
	else if (!member) dialogue.say(unknownNameText(say, handicap.name, members));
	else await game.send({type: 'handicap', member: member.id, minLength: handicap.minLength});
}

/** Says whether the command is one of the leader's. */
export async function obeyLeader(scene: Scene, command: string, name: string): Promise<boolean> {
	const {dialogue, game} = scene;
	const guest = game.room!.members.slice(1).find(member => member.name.toLowerCase() === name);
	if (command === 'pause' && game.hasGame) await game.act({type: 'pause'});
	else if (command === 'end') await game.send({type: 'end-round'});
	else if (command === 'remove' && guest) await game.send({type: 'remove', member: guest.id});
	else if (command === 'remove') dialogue.say('No guest has that name.');
	else if (command === 'handicap') await setHandicap(scene, name);
	else if (command === 'ssh') await openSsh(scene);
	else return false;
	return true;
}
