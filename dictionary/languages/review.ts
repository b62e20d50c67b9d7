// For reading by eye, after a build: `npm run languages:review`, or with ids after it only those.

import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {gunzipSync} from 'node:zlib';
import {shake} from '../../source/core/board/deal.ts';
import {range} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {foldIn} from '../../source/core/words/language.ts';
import {lookUp} from '../../source/core/words/lexicon.ts';
import {readPack} from '../../source/storage/language-pack.ts';
import {RECIPES} from './recipes.ts';

const [BOARDS, SHOWN] = [3000, 300];

const wanted = process.argv.slice(2);
for (const {language} of RECIPES.filter(({language}) => wanted.length === 0 || wanted.includes(language.id))) {
	const locate = (name: string) => fileURLToPath(new URL(`${language.id}/${name}`, import.meta.url));
	const lexicon = readPack(locate('words.pack'));
	const random = seededRandom('review', language.id);
	const counts = new Map<string, number>();
	for (const _ of range(BOARDS)) {
		const words = solve(shake('classic', 4, random, lexicon.kit), lexicon, {minLength: 3, scoring: 'length'});
		for (const {word} of words.filter(({common}) => common)) counts.set(word, (counts.get(word) ?? 0) + 1);
	}
	const shown = [...counts].sort((a, b) => b[1] - a[1]).slice(0, SHOWN);
	const frequent = gunzipSync(readFileSync(locate('frequent.txt.gz')))
		.toString()
		.split('\n')
		.slice(0, 10_000);
	console.log(
		`${language.id}, common and most often on boards: ${shown.map(([word]) => lexicon.spellingOf!(word) ?? word).join(' ')}`,
	);
	console.log(
		`${language.id}, frequent but withheld: ${frequent.filter(word => lookUp(lexicon, foldIn(language, word))?.withheld).join(' ')}`,
	);
}
