import {setTimeout} from 'node:timers/promises';
import {range, sum} from '../../source/core/numbers.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {followWithoutRecords} from '../support/crowd.ts';
import {network} from '../support/network.ts';
import {start} from '../support/program.ts';
import {HOST} from '../support/proxy.ts';
import {planFor} from '../support/rooms.ts';
import {serving} from '../support/server.ts';
import {HAS_SSH, sshArgumentsIn, sshOptions} from '../support/ssh.ts';
import {RICH} from '../support/words.ts';
import {wordsOn} from './feel.ts';
import {
	cpuMilliseconds,
	FRAME_END,
	HAS_PROC,
	median,
	openProgram,
	quantile,
	report,
	residentMegabytes,
} from './measure.ts';

const [ROOMS, SEATS] = [Number(process.env.BENCH_ROOMS ?? 125), 8];
const [WORDS_EACH, WORD_GAP_MS] = [30, 2000];
const [PASSING_ROOMS, AT_ONCE, SAMPLES] = [2000, 100, 5];
const [SSH_GUESTS, SSH_WORDS, KEY_GAP_MS] = [8, 40, 150];

const OPENING_GAP_MS = 100;

const WORDS = wordsOn(RICH);

/** A room of the game's own links, all in this process, in its first round. */
async function playingRoom(url, seats, plan) {
	const address = network.addressOn(url);
	const guest = seat => ({name: `P${seat}`, token: network.secretText()});
	const links = [await network.open(address, guest(0), plan)];
	for (const seat of range(seats - 1)) links.push(await network.dial(address, guest(seat + 1)));
	const games = await Promise.all(links.map(({connection}) => followWithoutRecords(connection)));
	const all = holds => Promise.all(games.map(game => game.until(() => game.hasGame && holds(game.view))));
	await games[0].send({type: 'start'});
	await all(({phase}) => phase === 'playing');
	return {
		games,
		async finish() {
			await games[0].send({type: 'end-round'});
			await all(({tallies}) => tallies);
			await Promise.all(links.map(({close}) => close(false)));
			return sum(games[0].view.tallies.map(({words}) => words.length));
		},
	};
}

const PATIENCE_MS = 240_000;

/** A server that cannot keep up would leave its players waiting and redialling, so the whole run is ended. */
async function watchedServer() {
	const server = await serving(['--port', '0', '--public']);
	const timer = globalThis.setTimeout(() => {
		server.child.kill('SIGKILL');
		throw new Error(`The run took over ${PATIENCE_MS / 1000} s. The server's log ends:\n${server.stdout.slice(-1000)}`);
	}, PATIENCE_MS);
	server.child.once('exit', () => clearTimeout(timer));
	return server;
}

async function crowd() {
	const server = await watchedServer();
	const {pid} = server.child;
	const sizes = [];
	const sampler = setInterval(() => sizes.push(residentMegabytes(pid)), 250);
	const rooms = await Promise.all(
		range(ROOMS).map(room =>
			setTimeout(OPENING_GAP_MS * room).then(() => playingRoom(server.url, SEATS, planFor({seconds: 600}))),
		),
	);
	const times = [];
	const [began, cpuBefore] = [performance.now(), cpuMilliseconds(pid)];
	await Promise.all(
		rooms
			.flatMap(({games}) => games)
			.map(async (game, player) => {
				const random = seededRandom('crowd', `${player}`);
				const words = shuffle(random, WORDS).slice(0, WORDS_EACH);
				await setTimeout(WORD_GAP_MS * random());
				for (const word of words) {
					const sent = performance.now();
					await Promise.all([
						game.act({type: 'guess', word}).then(() => times.push(performance.now() - sent)),
						setTimeout(WORD_GAP_MS),
					]);
				}
			}),
	);
	const busy = (cpuMilliseconds(pid) - cpuBefore) / (performance.now() - began);
	// One at a time: this process reads every player's review, and a thousand at once would leave pings unanswered.
	let kept = 0;
	for (const room of rooms) kept += await room.finish();
	clearInterval(sampler);
	report(
		`${ROOMS * SEATS} players in rooms of ${SEATS}, a word every ${WORD_GAP_MS / 1000} s`,
		`median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms; ${kept} of ${ROOMS * SEATS * WORDS_EACH} words scored; at most ${Math.max(...sizes).toFixed(0)} MB, ${(100 * busy).toFixed(0)}% of a core`,
	);
	server.child.kill('SIGKILL');
}

/** Each room has two players and a round on a board of its own. */
async function comingAndGoing() {
	const server = await watchedServer();
	const sizes = [];
	async function pass(index) {
		await setTimeout(10 * index);
		const room = await playingRoom(server.url, 2, planFor({}, []));
		await room.games[1].act({type: 'guess', word: 'tea'});
		await room.finish();
	}
	for (const _ of range(SAMPLES)) {
		for (const _ of range(PASSING_ROOMS / SAMPLES / AT_ONCE)) await Promise.all(range(AT_ONCE).map(pass));
		sizes.push(residentMegabytes(server.child.pid).toFixed(0));
	}
	report(`memory after each ${PASSING_ROOMS / SAMPLES} of ${PASSING_ROOMS} rooms`, `${sizes.join(', ')} MB`);
	server.child.kill('SIGKILL');
}

async function overSsh() {
	const host = start([...HOST, '--ssh', '--board', RICH, '--time', 'off']);
	await host.see('Press Enter');
	const guests = range(SSH_GUESTS).map(() => openProgram('ssh', [...sshOptions(), ...sshArgumentsIn(host.stdout)]));
	await Promise.all(
		guests.map((guest, seat) => guest.first('Your name').then(() => guest.send(`P${seat}\r`, 'Waiting'))),
	);
	host.send('\n');
	await Promise.all(guests.map(guest => guest.first('\x1b[?1002h')));
	await setTimeout(500);
	const times = [];
	await Promise.all(
		guests.map(async (guest, seat) => {
			const random = seededRandom('ssh', `${seat}`);
			for (const key of `${shuffle(random, WORDS).slice(0, SSH_WORDS).join('\r')}\r`) {
				// Only a frame with the letter answers a letter, since rivals' counts draw frames too.
				const [{ms}] = await Promise.all([
					guest.send(key, key === '\r' ? FRAME_END : key.toUpperCase()),
					setTimeout(KEY_GAP_MS * (0.5 + random())),
				]);
				if (key !== '\r') times.push(ms);
			}
		}),
	);
	report(
		`key to screen, ${SSH_GUESTS} guests typing over SSH`,
		`median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms; host ${residentMegabytes(host.child.pid).toFixed(0)} MB`,
	);
	await Promise.all(guests.map(guest => guest.close()));
	host.child.kill('SIGKILL');
}

export async function server() {
	if (!HAS_PROC) return report('skipped', 'it needs /proc');
	await crowd();
	await comingAndGoing();
	return HAS_SSH ? overSsh() : report('guests over SSH', 'skipped: there is no ssh');
}
