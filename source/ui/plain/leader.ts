import type {Scene} from './scene.ts';

export const LEADER_COMMANDS_LINE =
	'As the leader you also have /pause, /end to end the round for all, and /remove NAME.';

/** Says whether the command is one of the leader's. */
export async function obeyLeader({dialogue, game}: Scene, command: string, name: string): Promise<boolean> {
	const guest = game.room!.members.slice(1).find(member => member.name.toLowerCase() === name);
	if (command === 'pause' && game.hasGame) await game.act({type: 'pause'});
	else if (command === 'end') await game.send({type: 'end-round'});
	else if (command === 'remove' && guest) await game.send({type: 'remove', member: guest.id});
	else if (command === 'remove') dialogue.say('No guest has that name.');
	else return false;
	return true;
}
