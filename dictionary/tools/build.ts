// Rebuilds every word list from packages and the edit files: `npm run dictionary`, or with ids after it only those.

import {ENGLISH} from '../../source/core/words/language.ts';
import {ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';
import {errorText} from '../../source/ui/text/faults.ts';
import {buildDefinitions} from './build-definitions.ts';
import {buildWords} from './build-words.ts';
import {buildPack} from './languages/build.ts';
import {RECIPES, type Recipe} from './languages/recipes.ts';
import {buildMeanings} from './meanings/build.ts';
import {readWordNet} from './wordnet.ts';

function buildEnglish(): string {
	const wordNet = readWordNet();
	return `${buildWords(wordNet)}; ${buildDefinitions(wordNet)}`;
}

const buildLanguage = async (recipe: Recipe) => `${await buildPack(recipe)}; ${buildMeanings(recipe.language.id)}`;

const builds = new Map<string, () => string | Promise<string>>([
	[ENGLISH.id, buildEnglish],
	...RECIPES.map(recipe => [recipe.language.id, () => buildLanguage(recipe)] as const),
]);

try {
	for (const id of process.argv.length > 2 ? process.argv.slice(2) : builds.keys()) {
		const build = builds.get(id);
		if (!build) throw new Error(`There is no language "${id}". Choose from ${[...builds.keys()].join(', ')}.`);
		console.log(`${id}: ${await build()}`);
	}
} catch (error) {
	console.error(errorText(ENGLISH_CATALOGUE, error));
	process.exitCode = 1;
}
