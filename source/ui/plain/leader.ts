// The slash commands that only a room's leader has.

import {PlayerError} from '../../core/faults.ts';
import {parseHandicap, sameName} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {isOwnRoom, type RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {errorText, unknownNameText} from '../text/faults.ts';
import type {RoomScene} from './scene.ts';

export const leaderCommandsLine = (say: Catalogue, room: RoomView) =>
	say.plainLeader.commands({canOpenSsh: isOwnRoom(room) && !room.ssh});

async function openSsh({say, dialogue, game}: RoomScene): Promise<void> {
	if (game.room.ssh) return dialogue.print(say.roomNews.ssh(game.room.ssh));
	if (!isOwnRoom(game.room)) return dialogue.print(say.plainLeader.noSsh());
	await game.send({type: 'open-ssh'}).catch(error => {
		if (!(error instanceof PlayerError)) throw error;
		dialogue.print(errorText(say, error));
	});
}

async function setHandicap({say, dialogue, game}: RoomScene, typed: string): Promise<void> {
	const {members, stage} = game.room;
	const handicap = parseHandicap(typed);
	const member = handicap && members.find(({name}) => sameName(name, handicap.name));
	if (stage !== 'lobby') dialogue.print(say.plainLeader.handicapsInLobby());
	else if (!handicap) dialogue.print(say.playerFaults.handicap(LIMITS.minLength));
	else if (!member) dialogue.print(unknownNameText(say, handicap.name, members));
	else await game.send({type: 'handicap', member: member.id, minLength: handicap.minLength});
}

/** Runs a leader's command. False if it is not one of these. */
export async function runLeaderCommand(scene: RoomScene, command: string, name: string): Promise<boolean> {
	const {say, dialogue, game} = scene;
	const guest = game.room.members.slice(1).find(member => member.name.toLowerCase() === name);
	if (command === 'pause' && game.hasGame) await game.act({type: 'pause'});
	else if (command === 'end') await game.send({type: 'end-round'});
	else if (command === 'remove' && guest) await game.send({type: 'remove', member: guest.id});
	else if (command === 'remove') dialogue.print(say.plainLeader.unknownGuest());
	else if (command === 'handicap') await setHandicap(scene, name);
	else if (command === 'ssh') await openSsh(scene);
	else return false;
	return true;
}
