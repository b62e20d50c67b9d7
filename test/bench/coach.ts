import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {dueWords, withIntake} from '../../source/core/coach/intake.ts';
import {practiceBoard} from '../../source/core/coach/practice-board.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range} from '../../source/core/numbers.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {FULL_BYTES} from '../../source/storage/history.ts';
import {simulatedHistory} from '../support/learners.ts';
import {scratchFolder} from '../support/scratch.ts';
import {builtIn} from '../support/words.ts';
import {interleaved, median, openGame, report, timed, timeToFirst} from './measure.ts';

const GAMES = 10_000;

/** In parts, as playing them would have left it. */
function homeWith(records, bytesEach) {
	const [home, perPart] = [scratchFolder(), Math.ceil(FULL_BYTES / bytesEach)];
	mkdirSync(join(home, 'history'));
	for (const part of range(Math.ceil(GAMES / perPart))) {
		const data = range(Math.min(perPart, GAMES - part * perPart)).map(index => ({
			...records[index % records.length],
			id: `game-${part}-${index}`,
		}));
		writeFileSync(
			join(home, 'history', `${String(part + 1).padStart(6, '0')}.json`),
			JSON.stringify({version: 2, data}),
		);
	}
	return home;
}

async function opening(home, keys, shown) {
	const game = openGame([], {home});
	await game.first('Freeplay');
	const {ms} = await game.send(keys, shown);
	await game.close();
	return ms;
}

export async function coach() {
	for (const size of [4, 5, 6]) {
		const times = range(200).map(seed =>
			timed(() => dealBoard(rulesFor('puzzle', {size}), `${seed}`, 0, builtIn.dealing)),
		);
		report(
			`dealing a ${size}x${size} puzzle, 200 seeds`,
			`median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
		);
	}
	const records = simulatedHistory('-ed', 'bench', {games: 100});
	const sizes = records.map(record => JSON.stringify(record).length);
	report('a stored game', `median ${median(sizes)} bytes, most ${Math.max(...sizes)}`);
	const home = homeWith(records, median(sizes));
	const common = range(400).flatMap(round =>
		solve(dealBoard(rulesFor('classic'), 'words', round, builtIn.dealing), builtIn.lexicon, rulesFor('classic')).filter(
			({common}) => common,
		),
	);
	const words = [...new Set(common.map(({word}) => word))].slice(0, 2000).map((word, index) => ({
		word,
		misses: 1 + (index % 9),
		...(index % 2 && {card: {since: '2026-01-01', due: index < 30 ? '2026-01-01' : '2099-01-01'}}),
	}));
	writeFileSync(join(home, 'practice.json'), JSON.stringify({version: 2, data: {rounds: 0, recent: [], words}}));
	const terms = {today: '2026-06-01', lexicon: builtIn.lexicon, rules: rulesFor('classic')};
	const deals = range(50).map(seed =>
		timed(() => practiceBoard(dueWords(withIntake({words}, terms), terms), terms.rules, `${seed}`, builtIn)),
	);
	report(
		`a practice board from ${words.length} words`,
		`median ${median(deals).toFixed(0)} ms, slowest ${Math.max(...deals).toFixed(0)} ms`,
	);
	const [history, stats, empty, full] = await interleaved(15, [
		() => opening(home, 'jjjj\r\t\t', `${GAMES}`),
		() => opening(home, 'jjjj\r\t', 'Habit'),
		() => timeToFirst('Freeplay', []),
		() => timeToFirst('Freeplay', [], {home}),
	]);
	report(`with ${GAMES} games: History; Statistics`, `${history.toFixed(0)} ms; ${stats.toFixed(0)} ms`);
	report('the same, and those words: launch to the menu', `${(full / empty).toFixed(2)}x an empty home`);
}
