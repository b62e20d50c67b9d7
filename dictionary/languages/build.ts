// Rebuilds the language packs: `npm run languages`, or with ids after it only those.

import {existsSync, readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {gunzipSync} from 'node:zlib';
import {isVowel} from '../../source/core/derive/alphabet.ts';
import {compilePack} from '../../source/core/derive/compile.ts';
import {foldIn, strayIn} from '../../source/core/words/language.ts';
import {MAX_WORD_LENGTH} from '../../source/core/words/letters.ts';
import {COMMON_LEVEL, RAREST_LEVEL} from '../../source/core/words/lexicon.ts';
import {packBytes} from '../../source/storage/language-pack.ts';
import {readLines, writeData} from '../data-files.ts';
import {RECIPES, type Recipe} from './recipes.ts';

const locate = (name: string) => new URL(name, import.meta.url);

/** A word's level is that of the first of these ranks that it is within. */
const LEVELS_BY_RANK = [
	[2000, 10],
	[6000, 20],
	[15_000, 35],
	[Infinity, COMMON_LEVEL],
] as const;

/** A line of `edits.txt` is one of these, and then words or patterns. */
type Edit = 'add' | 'remove' | 'rare' | 'withhold' | 'clear';

function readEdits(id: string): (edit: Edit) => string[] {
	const lines = readLines(`languages/${id}/edits.txt`).map(line => line.split(/\s+/));
	return edit => lines.flatMap(([kind, ...entries]) => (kind === edit ? entries : []));
}

const matching = (patterns: readonly string[]) => new RegExp(`^(?:${patterns.join('|')})$`);

/** Every word with its spellings, and those to withhold. */
async function gather({language, read, check}: Recipe) {
	const edits = readEdits(language.id);
	const [removed, offensive, cleared] = [
		new Set(edits('remove')),
		matching(edits('withhold')),
		matching(edits('clear')),
	];
	const naughty = new Set<string>(createRequire(import.meta.url)('naughty-words')[language.id]);
	const isOffensive = (spelling: string) =>
		(naughty.has(spelling) || offensive.test(spelling)) && !cleared.test(spelling);
	const passes = check?.() ?? (() => true);
	const spellingsOf = new Map<string, string[]>(edits('add').map(spelling => [foldIn(language, spelling), [spelling]]));
	const withheld = new Set<string>();
	const isWord = (word: string) =>
		word.length >= 3 &&
		word.length <= MAX_WORD_LENGTH &&
		!strayIn(language, word) &&
		[...word].some(isVowel) &&
		!removed.has(word) &&
		passes(word);

	for await (const {stem, forms} of read()) {
		for (const spelling of forms.map(form => form.normalize('NFC'))) {
			const word = foldIn(language, spelling);
			if (spelling !== spelling.toLowerCase() || !isWord(word)) continue;
			spellingsOf.set(word, [...(spellingsOf.get(word) ?? []), spelling]);
			if (isOffensive(spelling) || (isOffensive(stem) && !cleared.test(spelling))) withheld.add(word);
		}
	}
	return {spellingsOf, withheld, rare: new Set(edits('rare'))};
}

/** Subtitles often write Ё as Е and Œ as OE, but an accent that is missing from another letter makes another word. */
const loosely = (spelling: string) =>
	spelling.replace(/[ёœæß]/g, letter => ({ё: 'е', œ: 'oe', æ: 'ae', ß: 'ss'})[letter]!);

async function build(recipe: Recipe): Promise<void> {
	const {language, aliases} = recipe;
	const {spellingsOf, withheld, rare} = await gather(recipe);
	const frequent = gunzipSync(readFileSync(locate(`${language.id}/frequent.txt.gz`)))
		.toString()
		.trim()
		.split('\n');
	const [levels, spellings] = [new Map<string, number>(), new Map<string, string>()];
	for (const [rank, seen] of frequent.entries()) {
		const word = foldIn(language, seen);
		const spelling = spellingsOf.get(word)?.find(each => loosely(each) === loosely(seen));
		if (!spelling || levels.has(word) || rare.has(word) || withheld.has(word)) continue;
		levels.set(word, LEVELS_BY_RANK.find(([within]) => rank < within)![1]);
		spellings.set(word, spelling);
	}

	const kitFile = locate(`${language.id}/kit.json`);
	const pack = compilePack({
		language,
		aliases,
		words: [...spellingsOf.keys()].sort(),
		entryFor: word => ({level: levels.get(word) ?? RAREST_LEVEL, withheld: withheld.has(word)}),
		spellings,
		kit: existsSync(kitFile) ? JSON.parse(readFileSync(kitFile, 'utf8')) : undefined,
	});
	if (!existsSync(kitFile)) writeData(`languages/${language.id}/kit.json`, `${JSON.stringify(pack.header.kit)}\n`);
	const bytes = packBytes(pack);
	writeData(`languages/${language.id}/words.pack`, bytes);
	console.log(
		`${language.id}: ${spellingsOf.size} words, ${levels.size} common, ${withheld.size} withheld, ${bytes.length} bytes`,
	);
}

const wanted = process.argv.slice(2);
for (const recipe of RECIPES) if (wanted.length === 0 || wanted.includes(recipe.language.id)) await build(recipe);
