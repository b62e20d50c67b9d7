// A server with a crowd typing on it, while single rooms do the heaviest things that a room can.
import {once} from 'node:events';
import {setPriority} from 'node:os';
import {setTimeout} from 'node:timers/promises';
import WebSocket from 'ws';
import {range} from '../../source/core/numbers.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {network} from '../support/network.ts';
import {planFor} from '../support/rooms.ts';
import {scratchFile} from '../support/scratch.ts';
import {serving} from '../support/server.ts';
import {languageOf, RICH} from '../support/words.ts';
import {wordsOn} from './feel.ts';
import {cpuMilliseconds, HAS_PROC, quantile, report, residentMegabytes} from './measure.ts';

const [PLAYERS, SEATS, WORD_GAP_MS] = [Number(process.env.BENCH_PLAYERS ?? 1000), 8, 2000];
const RICHEST = 'DSRODG/TEMENS/RASITO/DGNTRP/REIAES/TSCLPD';
const PATIENCE_MS = 240_000;

/** Has the server print its longest turn of the event loop since it was last asked. */
const STALL_METER = `
	if (require('node:worker_threads').isMainThread) {
		const delays = require('node:perf_hooks').monitorEventLoopDelay({resolution: 2});
		delays.enable();
		process.on('SIGUSR2', () => { console.error('stall', delays.max / 1e6); delays.reset(); });
	}`;

/** A player who costs this process little: of a large message they read only the ends. An `old` one asks for no brief form. */
async function player(address, name, {open = undefined, old = false} = {}) {
	const socket = new WebSocket(address.url, {perMessageDeflate: false});
	const waiting = new Map();
	const self = {
		socket,
		bytes: 0,
		phase: '',
		turn: {},
		sent: 0,
		send: command =>
			new Promise(resolve => {
				waiting.set(++self.sent, resolve);
				socket.send(JSON.stringify({...command, number: self.sent}));
			}),
		guess: word => self.send({type: 'act', intent: {type: 'guess', word}, ...self.turn}),
		async reaches(phase) {
			while (!phase.test(self.phase)) await once(socket, 'message');
		},
	};
	socket.on('message', data => {
		self.bytes += data.length;
		const [, game, round, seat, phase] =
			/"id":"(\w+)","round":(\d+),"seat":(\d+),"phase":"(\w+)"/.exec(data.toString('latin1', 0, 200)) ?? [];
		if (game) Object.assign(self, {phase, turn: {game, round: Number(round), seat: Number(seat)}});
		const [, number, rest] =
			/"reply":\{"number":(\d+)(.*)/.exec(data.toString('latin1', Math.max(0, data.length - 400))) ?? [];
		waiting.get(Number(number))?.(rest);
		waiting.delete(Number(number));
	});
	await once(socket, 'open');
	const [token, run] = [network.secretText(), network.secretText()];
	socket.send(
		JSON.stringify({type: 'hello', protocol: 1, secret: address.secret, name, token, run, open, brief: !old}),
	);
	await once(socket, 'message');
	return self;
}

/** A room in its lobby, with its leader first. Its last `old` guests are of the earlier release. */
async function lobby(url, seats, plan, old = 0) {
	const address = network.addressOn(url);
	const players = [await player(address, 'P0', {open: {key: '', server: address.server, plan}})];
	for (const seat of range(seats - 1))
		players.push(await player(address, `P${seat + 1}`, {old: seat >= seats - 1 - old}));
	return players;
}

async function begin(players) {
	await players[0].send({type: 'start'});
	await Promise.all(players.map(each => each.reaches(/playing/)));
	return players;
}

async function end(players) {
	await players[0].send({type: 'end-round'});
	await Promise.all(players.map(each => each.reaches(/reveal|finished/)));
}

export async function busyServer() {
	if (!HAS_PROC) return report('skipped', 'it needs /proc');
	const env = {NODE_OPTIONS: `-r ${scratchFile(STALL_METER, 'meter.cjs')}`};
	const server = await serving(['--port', '0', '--public'], {env});
	const {pid} = server.child;
	// Real players have machines of their own, so these give way to the server when both want a core.
	setPriority(10);
	const watchdog = globalThis.setTimeout(() => {
		server.child.kill('SIGKILL');
		throw new Error(`The run took over ${PATIENCE_MS / 1000} s.`);
	}, PATIENCE_MS);
	let megabytes = 0;
	const sampler = setInterval(() => (megabytes = Math.max(megabytes, residentMegabytes(pid))), 100);

	const rooms = await Promise.all(
		range(PLAYERS / SEATS).map(index =>
			setTimeout(40 * index)
				.then(() => lobby(server.url, SEATS, planFor({seconds: 3600})))
				.then(begin),
		),
	);
	const words = wordsOn(RICH);
	const count = {typed: 0, scored: 0};
	let times = [];
	const typists = rooms.map((players, room) => {
		const typing = {goesOn: true, done: undefined};
		typing.done = Promise.all(
			players.map(async (each, seat) => {
				const random = seededRandom('crowd', `${room} ${seat}`);
				await setTimeout(WORD_GAP_MS * random());
				for (const word of shuffle(random, words)) {
					if (!typing.goesOn) return;
					const [sent, gap] = [performance.now(), setTimeout(WORD_GAP_MS)];
					count.typed++;
					if ((await each.guess(word)).includes('"accepted"')) count.scored++;
					times.push(performance.now() - sent);
					await gap;
				}
			}),
		);
		return typing;
	});
	const stop = some => Promise.all(some.map(typing => Object.assign(typing, {goesOn: false}).done));

	async function longestStall() {
		server.stderr = '';
		server.child.kill('SIGUSR2');
		while (!server.stderr.includes('\n')) await setTimeout(5);
		return Number(server.stderr.split(' ')[1]);
	}

	/** Measures everyone else's verdicts while something happens, and for at least some seconds. */
	async function beside(what, happening, seconds = 4) {
		await longestStall();
		times = [];
		const [began, cpu] = [performance.now(), cpuMilliseconds(pid)];
		const [note] = await Promise.all([happening(), setTimeout(1000 * seconds)]);
		const busy = (100 * (cpuMilliseconds(pid) - cpu)) / (performance.now() - began);
		const figures = `stall ${(await longestStall()).toFixed(0)} ms, p99 ${quantile(times, 0.99).toFixed(0)} ms, ${busy.toFixed(0)}% of a core`;
		report(what, typeof note === 'string' ? `${figures}; ${note}` : figures);
	}

	await setTimeout(2 * WORD_GAP_MS);
	await beside(`${PLAYERS} players, a word every ${WORD_GAP_MS / 1000} s`, async () => {}, 20);
	const puzzle = choices => lobby(server.url, 1, planFor({puzzle: true, size: 6, ...choices}, [])).then(begin);
	await beside('  and an English 6×6 puzzle of 8 letters is dealt', () => puzzle({minLength: 8}));
	await beside('  and a French one of 10', () => puzzle({minLength: 10, language: languageOf('fr')}));

	const plan = {...planFor({seconds: 3600}, [RICHEST]), bots: Array(5).fill('expert')};
	const crowd = await lobby(server.url, 45, plan, 10);
	await beside('  and five experts plan an hour on the richest board', () => begin(crowd));
	const rich = wordsOn(RICHEST);
	await Promise.all(
		crowd.map(async (each, seat) => {
			for (const index of range(30))
				await Promise.all([each.guess(rich[(37 * seat + 101 * index) % rich.length]), setTimeout(200)]);
		}),
	);
	const sending = happening => async () => {
		const total = () => crowd.reduce((sum, {bytes}) => sum + bytes, 0);
		const before = total();
		await happening();
		await setTimeout(1500);
		return `${((total() - before) / 1e6).toFixed(2)} MB sent`;
	};
	await beside(
		'  and its reveal goes to 45, 10 on the last release',
		sending(() => end(crowd)),
	);
	await beside(
		'  and one of them leaves',
		sending(() => crowd[1].socket.send('{"type":"leave"}')),
	);
	const late = guest => sending(() => Promise.all(range(10).map(index => guest.guess(rich[index]))));
	await beside('  and ten late words come', late(crowd[2]));
	await beside('  and ten more, from a guest on the last release', late(crowd.at(-1)));

	await stop(typists.slice(0, 100));
	await beside('  and 100 rooms end at once', async () => {
		const began = performance.now();
		await Promise.all(rooms.slice(0, 100).map(end));
		return `all revealed in ${(performance.now() - began).toFixed(0)} ms`;
	});
	await stop(typists);
	report('words, and memory', `${count.scored} of ${count.typed} scored; at most ${megabytes.toFixed(0)} MB`);
	clearInterval(sampler);
	clearTimeout(watchdog);
	server.child.kill('SIGKILL');
}
