import {ServerRooms} from '../../source/host/server/server-rooms.ts';
import {inviteOf} from '../../source/net/server-invites.ts';
import {isRude} from '../../source/storage/packs/rudeness.ts';
import {fakeEnvironment} from './environment.ts';
import {network} from './network.ts';
import {wordData} from './words.ts';

/** A server's rooms with no disk, and a clock that the test moves. */
export async function memoryServer({maxRooms = 100, files = new Map()} = {}) {
	/** Every write fails while it is full. */
	const disk = {full: false};
	const logged = [];
	const environment = fakeEnvironment();
	const saves = {
		list: async () =>
			[...files].map(([id, {at, text}]) => ({id, age: environment.now() - at, kept: JSON.parse(text).room.keep})),
		read: async id => files.get(id) && JSON.parse(files.get(id).text),
		put: async save => !disk.full && Boolean(files.set(save.id, {text: JSON.stringify(save), at: environment.now()})),
		remove: async id => void files.delete(id),
		probe: async () => !disk.full,
		lastFault: {code: 'system', errno: 'ENOSPC', message: ''},
	};
	const rooms = new ServerRooms({
		saves,
		environment,
		words: wordData.words,
		isRude,
		speaks: id => id !== 'klingon',
		maxRooms,
		secretText: network.secretText,
		locationOf: door => ({onServer: true, invites: [inviteOf(door)]}),
		log: line => logged.push(line),
		droppedLogLines: () => 0,
		describeCause: fault => fault.errno,
	});
	await rooms.start();
	return {rooms, environment, files, disk, logged};
}
