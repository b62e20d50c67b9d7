// The slash commands that only a room's leader has.

import {PlayerError} from '../../core/faults.ts';
import {nameFault, parseHandicap, sameName} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {Ruling} from '../../core/game/state.ts';
import {isWithin} from '../../core/numbers.ts';
import {foldIn} from '../../core/words/language.ts';
import {guestsOf, isOwnRoom, type RoomView, USUAL_ADDED_SECONDS} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {errorText, lineUpFaultText, unknownNameText} from '../text/faults.ts';
import {type RoomScene, timeLeft} from './scene.ts';

export const leaderCommandsLine = (say: Catalogue, room: RoomView) =>
	`${say.plainLeader.commands({canOpenSsh: isOwnRoom(room) && !room.ssh})}\n${say.plainLeader.more({canClose: canClose(room)})}`;

const canClose = ({onServer, controls}: RoomView) => onServer && controls?.isOpener === true;

/** Waits for a command, and prints why if the room refuses it. */
export const sayingFaults = ({say, dialogue}: RoomScene, sending: Promise<unknown>) =>
	sending.catch(error => {
		if (!(error instanceof PlayerError)) throw error;
		dialogue.print(errorText(say, error));
	});

async function openSsh({say, dialogue, game}: RoomScene): Promise<void> {
	if (game.room.ssh) return dialogue.print(say.roomNews.ssh(game.room.ssh));
	if (!isOwnRoom(game.room)) return dialogue.print(say.plainLeader.noSsh());
	await game.send({type: 'open-ssh'});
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

async function rename({say, dialogue, game}: RoomScene, typed: string): Promise<void> {
	// A name may hold an equals sign, so each member's is tried before each of them.
	const [found] = [...typed.matchAll(/=/g)].flatMap(({index}) => {
		const member = game.room.members.find(({name}) => sameName(name, typed.slice(0, index).trim()));
		return member ? [{member: member.id, name: typed.slice(index + 1).trim()}] : [];
	});
	if (!found)
		return dialogue.print(typed.includes('=') ? say.plainLeader.unknownGuest() : say.plainLeader.renameUsage());
	const fault = nameFault(found.name);
	if (fault) return dialogue.print(lineUpFaultText(say, fault));
	const before = game.room.members.find(({id}) => id === found.member)?.name ?? '';
	await game.send({type: 'rename-member', ...found});
	if (game.room.stage === 'lobby') dialogue.print(say.roomNews.renamed({before, name: found.name}));
}

async function addTime({say, dialogue, game}: RoomScene, typed: string): Promise<void> {
	const seconds = typed === '' ? USUAL_ADDED_SECONDS : Number(typed);
	const isTimed = game.hasGame && !game.view.tallies && game.view.remaining !== null;
	if (!isTimed || !isWithin(seconds, LIMITS.addedSeconds))
		return dialogue.print(say.plainLeader.addUsage(LIMITS.addedSeconds));
	await game.send({type: 'add-time', seconds});
	dialogue.print(timeLeft(say, game.view));
}

async function rule({say, dialogue, game}: RoomScene, typed: string, ruling: Ruling): Promise<void> {
	if (game.room.stage !== 'scored' || game.view.puzzle) return dialogue.print(say.plainLeader.afterRound());
	const word = foldIn(game.view.rules.language, typed).trim();
	const isFound = game.view.tallies?.some(({words}) => words.some(entry => entry.word === word));
	const changes =
		ruling === 'struck' ? isFound : !isFound && game.room.controls?.disputed?.some(entry => entry.word === word);
	if (changes) await game.send({type: 'rule', word, ruling});
	else dialogue.print(say.plainLeader.notEntered());
}

function listRefused({say, dialogue, game}: RoomScene): void {
	const words = game.room.controls?.disputed
		?.filter(({ruling}) => ruling !== 'allowed')
		.map(({word}) => say.spelled(word));
	if (!words) dialogue.print(say.plainLeader.afterRound());
	else
		dialogue.print(words.length > 0 ? say.plainLeader.disputed({words: words.join(', ')}) : say.rulingsScreen.none());
}

async function remove({say, dialogue, game}: RoomScene, typed: string): Promise<void> {
	const guest = guestsOf(game.room).find(({name}) => sameName(name, typed));
	if (guest) await game.send({type: 'remove', member: guest.id});
	else dialogue.print(say.plainLeader.unknownGuest());
}

const COMMANDS = new Map<string, (scene: RoomScene, argument: string) => unknown>([
	['pause', ({game}) => game.act({type: 'pause'})],
	['end', ({game}) => game.send({type: 'end-round'})],
	['remove', remove],
	['handicap', setHandicap],
	['ssh', openSsh],
	['rename', rename],
	['lock', ({game}) => game.send({type: 'lock', locked: true})],
	['unlock', ({game}) => game.send({type: 'lock', locked: false})],
	['add', addTime],
	['refused', listRefused],
	['allow', (scene, word) => rule(scene, word, 'allowed')],
	['strike', (scene, word) => rule(scene, word, 'struck')],
	[
		'close',
		({say, dialogue, game}) =>
			canClose(game.room) ? game.send({type: 'close'}) : dialogue.print(say.plainLeader.cannotClose()),
	],
]);

/** Runs a leader's command. False if it is not one of these. */
export async function runLeaderCommand(scene: RoomScene, command: string, argument: string): Promise<boolean> {
	const run = COMMANDS.get(command);
	if (!run || (command === 'pause' && !scene.game.hasGame)) return false;
	await sayingFaults(scene, Promise.resolve(run(scene, argument)));
	return true;
}
