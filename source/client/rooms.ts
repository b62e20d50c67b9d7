import {faultOf, PlayerError} from '../core/faults.ts';
import type {WordData} from '../core/game/dealing.ts';
import type {Environment} from '../host/environment.ts';
import type {Host} from '../host/local-host.ts';
import type {Dialled, Guest, Network, PageChoice, RoomListener} from '../host/network.ts';
import {newRoom} from '../host/room/record.ts';
import {hostRoom} from '../host/room/room-host.ts';
import type {InviteSave, RoomSave, Store} from '../host/store.ts';
import {type Connection, localLine} from '../protocol/connection.ts';
import {type RoomAddress, roomIdOf} from '../protocol/invite.ts';
import {type RoomPlan, roomRules} from '../protocol/room.ts';
import type {Profile} from './profile.ts';
import {refuseRudeNames, roomWords, wordsFor} from './words.ts';

export type HostRequest = {
	plan: RoomPlan;
	name?: string;
	/** The URL of a server to hold the room. The rest are for a room in this program. */
	server?: string;
	listen?: string;
	port?: number;
	ssh?: {port?: number};
} & PageChoice;
export type JoinRequest = {invite: string; name?: string};

type RoomClient = {store: Store; environment: Environment; profile: Profile; network: Network};

/** A game as the launcher holds it. */
export type Hosted = {id: string; connection: Connection; host: Host};

function nameFor(profile: Profile, wanted: string | undefined): string {
	if (wanted === undefined) return profile.name;
	if (wanted.trim() !== profile.settings.name) profile.remember({name: wanted.trim()});
	return wanted.trim();
}

async function serve(
	save: RoomSave,
	words: WordData,
	{listener, ssh}: {listener: RoomListener} & Pick<HostRequest, 'ssh'>,
	{store, environment, network}: RoomClient,
): Promise<Hosted> {
	const {connection, end} = localLine();
	const host = hostRoom(save, end, {
		saves: store.saves,
		environment,
		words: await roomWords(store, save.room, words),
		isRude: await store.rudeness(),
		listener,
		network,
	});
	if (ssh) await host.openSsh(ssh.port).catch(error => listener.close().then(() => Promise.reject(error)));
	host.open();
	return {id: save.id, connection, host};
}

const asGuest = ({connection, close}: Dialled): Hosted => ({
	id: '',
	connection,
	host: {saved: async () => {}, close: expectedBack => close(expectedBack).then(() => false)},
});

const inviteSaveId = ({secret}: RoomAddress) => `server-${roomIdOf(secret)}`;

/** The opener of a room on a server keeps its invite among their saves, until the room is over, or its match unless it is kept. */
async function asOpener({connection, close}: Dialled, save: InviteSave, {store}: RoomClient): Promise<Hosted> {
	let [isClosed, isFinished] = [false, false];
	let {kept} = save;
	const listen: Connection['subscribe'] = listener =>
		connection.subscribe(message => {
			if ('room' in message && message.room) kept = message.room.runningTable ? true : undefined;
			// A kept room outlasts being idle, and its server's being away.
			isClosed ||= message.type === 'closed' && (kept ? message.reason === 'host-left' : message.reason !== 'replaced');
			if (message.type === 'update' || message.type === 'lobby')
				isFinished = message.type === 'update' && message.view.phase === 'finished';
			listener(message);
		});
	await store.saves.put(save, true);
	async function leave(expectedBack: boolean): Promise<boolean> {
		await close(expectedBack);
		await (isClosed || (isFinished && !expectedBack && !kept)
			? store.saves.remove(save.id)
			: store.saves.put({...save, kept}, false));
		return false;
	}
	return {
		id: save.id,
		connection: {send: connection.send, subscribe: listen},
		host: {saved: async () => {}, close: leave},
	};
}

/** Who joins a room. Their token is saved before the room hears of it, so a killed player gets the same seat. */
async function guestFor({secret}: RoomAddress, wanted: string | undefined, parts: RoomClient): Promise<Guest> {
	const {store, profile, network} = parts;
	const sameAsLast = wanted === undefined || wanted.trim() === profile.settings.name;
	const name = nameFor(profile, wanted);
	return {name, token: await store.tickets.take({room: secret, name, token: network.secretText()}, sameAsLast)};
}

async function openOnServer(server: string, {plan, name}: HostRequest, parts: RoomClient): Promise<Hosted> {
	const {profile, network} = parts;
	if (plan.dictionary !== null) throw new PlayerError({code: 'list-on-server'});
	const address = network.addressOn(server);
	const leader = await guestFor(address, name, parts);
	const dialled = await network.open(address, leader, plan);
	if (address.server !== profile.settings.server) profile.remember({server: address.server});
	return asOpener(
		dialled,
		{
			id: inviteSaveId(address),
			invite: address.url + address.secret,
			day: parts.environment.today(),
			kept: plan.keep,
			token: leader.token,
			game: null,
		},
		parts,
	);
}

export async function openRoom(request: HostRequest, parts: RoomClient): Promise<Hosted> {
	if (request.server !== undefined) return openOnServer(request.server, request, parts);
	const {plan, name, listen = null, port, ssh, web, webUrl} = request;
	const {store, environment, profile, network} = parts;
	const words = await wordsFor(store, 'casual', plan.dictionary, roomRules(plan));
	const leader = nameFor(profile, name);
	await refuseRudeNames(store, roomRules(plan), words, [{name: leader}]);
	const listener = await network.listen({listen, port, web, webUrl});
	const room = newRoom(plan, environment.today(), listener.record, leader, network.secretText());
	const listening = {listen, port: listener.port, sshPort: null, web, webUrl};
	return serve({id: environment.unique(), room, game: null, listening}, words, {listener, ssh}, parts);
}

/** Opens a saved room under the same invite, for which it needs the same ports. */
export async function reopenRoom(save: RoomSave, words: WordData, parts: RoomClient): Promise<Hosted> {
	const {sshPort, ...place} = save.listening;
	try {
		const listener = await parts.network.listen({...place, ...save.room.door});
		return await serve(save, words, {listener, ssh: sshPort === null ? undefined : {port: sshPort}}, parts);
	} catch (error) {
		await parts.store.saves.put(save, false);
		throw error instanceof PlayerError ? new PlayerError({code: 'port-needed', cause: error.fault}) : error;
	}
}

export async function joinRoom({invite, name}: JoinRequest, parts: RoomClient): Promise<Hosted> {
	const address = parts.network.readInvite(invite);
	const saved = (await parts.store.saves.list()).find(
		({save, openAt}) => save.id === inviteSaveId(address) && !openAt,
	)?.save;
	const own = saved && 'invite' in saved ? saved : undefined;
	const guest = await guestFor(address, name, parts);
	// A window that has left the room may still hold the opener's ticket.
	const dialled = await parts.network.dial(address, own?.token ? {...guest, token: own.token} : guest);
	return own ? asOpener(dialled, {...own, day: parts.environment.today()}, parts) : asGuest(dialled);
}

/** Goes back to a room that the player opened on a server. One that the server no longer has is forgotten. */
export async function returnToServer(save: InviteSave, parts: RoomClient): Promise<Hosted> {
	try {
		return await joinRoom(save, parts);
	} catch (error) {
		await (faultOf(error).code === 'no-room' ? parts.store.saves.remove(save.id) : parts.store.saves.put(save, false));
		throw error;
	}
}
