import {setTimeout} from 'node:timers/promises';
import {range} from '../../source/core/numbers.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {readInvite} from '../../source/net/network.ts';
import {followWithoutRecords} from '../support/crowd.ts';
import {network} from '../support/network.ts';
import {start} from '../support/program.ts';
import {HOST, inviteIn, portOf, proxyTo} from '../support/proxy.ts';
import {RICH} from '../support/words.ts';
import {paintsOf, typeWords, wordsOn} from './feel.ts';
import {HAS_PROC, median, openGame, quantile, report, residentMegabytes} from './measure.ts';

const PLAYERS = 50;
const SECONDS = 60;
const ADDED_DELAY_MS = 200;

async function hosting() {
	const host = start([...HOST, '--board', RICH, '--time', 'off']);
	await host.see('Press Enter');
	return {host, invite: inviteIn(host.stdout)};
}

/** The guests are the game's own links, all in this process, so their time is part of the figure. */
async function crowd() {
	const {host, invite} = await hosting();
	const links = await Promise.all(
		range(PLAYERS - 1).map(index => network.dial(readInvite(invite), {name: `P${index}`, token: network.secretText()})),
	);
	const games = await Promise.all(links.map(({connection}) => followWithoutRecords(connection)));
	host.send('\n');
	await Promise.all(games.map(game => game.until(() => game.hasGame && game.view.phase === 'playing')));

	const [times, sizes] = [[], []];
	const lead = word => host.send(`${word}\n`) && sizes.push(HAS_PROC ? residentMegabytes(host.child.pid) : 0);
	const guess = game => async word => {
		const sent = performance.now();
		if ((await game.act({type: 'guess', word})).kind === 'accepted') times.push(performance.now() - sent);
	};
	await Promise.all(
		[lead, ...games.map(guess)].map(async (play, seat) => {
			const random = seededRandom('crowd', `${seat}`);
			await setTimeout(1000 * random());
			for (const word of shuffle(random, wordsOn(RICH)).slice(0, SECONDS))
				await Promise.all([play(word), setTimeout(1000)]);
		}),
	);
	host.send('/end\n');
	await Promise.all(games.map(game => game.until(() => game.view.tallies)));
	lead('');
	report(
		`${PLAYERS} players, a word a second each for ${SECONDS} s`,
		`${times.length} verdicts: median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms; host at most ${Math.max(...sizes).toFixed(0)} MB`,
	);
	await Promise.all(links.map(({close}) => close(false)));
	host.child.kill('SIGKILL');
}

async function farGuest() {
	const {host, invite} = await hosting();
	const proxy = await proxyTo(portOf(invite), {delay: ADDED_DELAY_MS / 2});
	const guest = openGame(['join', proxy.url + invite, '--name', 'Bob']);
	await host.see('Bob joined.');
	host.send('\n');
	await guest.first('\x1b[?1002h');
	const far = median((await typeWords(guest, wordsOn(RICH).slice(0, 60))).map(({ms}) => ms));
	await guest.close();
	host.child.kill('SIGKILL');
	proxy.close();
	const alone = median((await paintsOf(RICH, 0)).map(({ms}) => ms));
	report(
		`median key, ${ADDED_DELAY_MS} ms from the host`,
		`${far.toFixed(1)} ms, against ${alone.toFixed(1)} ms alone`,
	);
}

export async function rooms() {
	await crowd();
	await farGuest();
}
