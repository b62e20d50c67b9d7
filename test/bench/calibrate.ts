import {BOT_LEVELS} from '../../source/core/game/players.ts';
import {percent} from '../../source/ui/text/format.ts';
import {simulate} from '../support/simulate.ts';

const MATCHES = 200;

console.log(
	'| Match | Higher level wins | Common words found | Median rounds | Ends in 3 to 10 rounds |\n|---|---|---|---|---|',
);
for (const [index, higher] of BOT_LEVELS.slice(1).entries()) {
	const lower = BOT_LEVELS[index];
	const {higherWins, lowerShare, higherShare, medianRounds, usualLength} = simulate(lower, higher, MATCHES);
	const found = `${percent(lowerShare)}, ${percent(higherShare)}`;
	console.log(
		`| ${lower}, ${higher} | ${percent(higherWins)} | ${found} | ${medianRounds} | ${percent(usualLength)} |`,
	);
}
