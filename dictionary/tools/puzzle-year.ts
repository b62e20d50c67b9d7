// Lists what a year's puzzles ask for, for reading: `npm run dictionary:puzzles -- ID YEAR`, after a build.

import {fileURLToPath} from 'node:url';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {answersOn} from '../../source/core/game/solution.ts';
import {countsOf} from '../../source/core/lists.ts';
import {range} from '../../source/core/numbers.ts';
import {addDays} from '../../source/core/records/calendar.ts';
import {puzzleSeed} from '../../source/core/records/daily.ts';
import {openWordData} from '../../source/storage/packs/word-data.ts';

const [id = 'en', year = '2027'] = process.argv.slice(2);
const source = openWordData(fileURLToPath(new URL('../../dist', import.meta.url)), () => {});
const known = source.languages().find(({language}) => language.id === id);
if (!known) throw new Error(`There is no language "${id}".`);
const rules = rulesFor('puzzle', {language: known.language});
const {lexicon, dealing} = source.words(rules);

const puzzles = range(365).map(day => {
	const date = addDays(`${year}-01-01`, day);
	const answers = answersOn(dealBoard(rules, puzzleSeed(date), 0, dealing), lexicon, rules);
	return {date, answers: answers.map(word => lexicon.spellingOf?.(word) ?? word)};
});
for (const {date, answers} of puzzles) console.log(date, ...answers);

const counts = countsOf(puzzles.flatMap(({answers}) => answers));
console.log('\nMost often asked for first:', ...[...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word));

const sizes = puzzles.map(({answers}) => answers.length).sort((a, b) => a - b);
console.log(`\nWords in a puzzle: fewest ${sizes[0]}, median ${sizes[182]}, most ${sizes.at(-1)}`);
