import type {WordData} from '../core/game/dealing.ts';
import {PlayerError} from '../core/result.ts';
import {type Connection, localLine} from '../host/connection.ts';
import type {Environment} from '../host/environment.ts';
import type {Host} from '../host/local-host.ts';
import type {Door, Network} from '../host/network.ts';
import {newRoom, type RoomPlan, roomRules} from '../host/room/record.ts';
import {hostRoom} from '../host/room/room-host.ts';
import type {RoomSave, Store} from '../host/store.ts';
import type {Profile} from './profile.ts';
import {wordsFor} from './words.ts';

export type HostRequest = {plan: RoomPlan; name?: string; listen?: string; port?: number};
export type JoinRequest = {invite: string; name?: string};

type RoomClient = {store: Store; environment: Environment; profile: Profile; network: Network};

/** A game as the launcher holds it. */
export type Hosted = {id: string; connection: Connection; host: Host};

function nameFor(profile: Profile, wanted: string | undefined): string {
	if (wanted === undefined) return profile.name;
	if (wanted.trim() !== profile.settings.name) profile.remember({name: wanted.trim()});
	return wanted.trim();
}

function serve(save: RoomSave, words: WordData, door: Door, {store, environment, network}: RoomClient): Hosted {
	const {connection, port} = localLine();
	const host = hostRoom(save, port, {saves: store.saves, environment, words, door, secretText: network.secretText});
	return {id: save.id, connection, host};
}

export async function openRoom({plan, name, listen, port}: HostRequest, parts: RoomClient): Promise<Hosted> {
	const {store, environment, profile, network} = parts;
	const words = await wordsFor(store, 'casual', plan.dictionary, roomRules(plan));
	const leader = nameFor(profile, name);
	const door = await network.listen({listen: listen ?? null, port});
	const room = newRoom(plan, environment.today(), door.record, leader, network.secretText());
	return serve({id: environment.unique(), room, game: null}, words, door, parts);
}

/** Under the same invite, so it needs the same port. */
export async function reopenRoom(save: RoomSave, words: WordData, parts: RoomClient): Promise<Hosted> {
	try {
		return serve(save, words, await parts.network.listen(save.room.door), parts);
	} catch (error) {
		await parts.store.saves.put(save, false);
		throw error instanceof PlayerError
			? new PlayerError(`${error.message} Its invite needs that one, so it stays saved.`)
			: error;
	}
}

export async function joinRoom({invite, name}: JoinRequest, {store, profile, network}: RoomClient): Promise<Hosted> {
	const address = network.readInvite(invite);
	const sameAsLast = name === undefined || name.trim() === profile.settings.name;
	const guest = nameFor(profile, name);
	// The token is on disk before the room hears of it, so a guest killed at any moment gets the same seat back.
	const token = await store.tickets.take({room: address.secret, name: guest, token: network.secretText()}, sameAsLast);
	const {connection, close} = await network.dial(address, {name: guest, token});
	return {
		id: '',
		connection,
		host: {saved: async () => {}, close: expectedBack => close(expectedBack).then(() => false)},
	};
}
