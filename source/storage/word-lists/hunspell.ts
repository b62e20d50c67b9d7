// Lists the words of a Hunspell dictionary: its stems, and the forms that the rules in its .aff file make of them.
// Compounds are left out, since they have no end.
import {setImmediate} from 'node:timers/promises';
import {cached} from '../../core/cache.ts';
import {PlayerError} from '../../core/faults.ts';
import {decodeText} from '../files/decoding.ts';
import type {Entries} from './columns.ts';

const MAX_FORMS = 6_000_000;
/** A limit of its own, since one stem alone could use up the memory. */
const MAX_FORMS_OF_A_STEM = 200_000;
/** So many stems are expanded first, to tell at once if the whole would be past the limit. */
const SAMPLED_STEMS = 2000;
const STEMS_AT_A_TIME = 2000;

/** A prefix or a suffix. `flags` are the further affixes that it allows, and its marks. */
type Affix = {strip: string; add: string; condition: RegExp; crosses: boolean; flags: readonly string[]};

type Stem = {word: string; flags: readonly string[]};

const isUnbroken = (text: string) => /^[\p{L}\p{M}\u200c]*$/u.test(text);

function conditionOf(pattern: string, isPrefix: boolean): RegExp {
	const source = pattern.replace(/[-\\(){}*+?$|]/g, '\\$&');
	return new RegExp(isPrefix ? `^${source}` : `${source}$`);
}

/** The rules in the text of an .aff file. */
function parseRules(text: string) {
	const lines = text.split(/\r\n?|\n/).map(line => line.trim().split(/\s+/));
	const named = (name: string) => lines.filter(([first]) => first === name).map(fields => fields.slice(1));
	const option = (name: string) => named(name)[0]?.[0];
	const pattern = {long: /../gsu, num: /\d+/g}[option('FLAG') ?? ''] ?? /./gsu;
	const aliases = named('AF').map(([flags = '']) => flags);
	const flagsIn = (written = ''): string[] =>
		(aliases.length > 0 ? aliases[Number(written) || -1] : written)?.match(pattern) ?? [];
	const ignored = [...(option('IGNORE') ?? '')];
	const plain = (written: string) => ignored.reduce((kept, letter) => kept.replaceAll(letter, ''), written);
	const orNothing = (written = '0') => (written === '0' ? '' : plain(written));

	function affixesOf(name: 'PFX' | 'SFX'): Map<string, Affix[]> {
		const [byFlag, crossing] = [new Map<string, Affix[]>(), new Map<string, boolean>()];
		const conditions = new Map<string, RegExp>();
		for (const [flag = '', strip, written = '', test = '.'] of named(name)) {
			const [add, flags] = written.split('/');
			if (!crossing.has(flag) || (/^[YN]$/.test(strip ?? '') && /^\d+$/.test(written)))
				crossing.set(flag, strip === 'Y');
			// Dropping an affix with an apostrophe spares all that would grow from it, which in Italian is most of the work.
			else if (isUnbroken(orNothing(add)))
				cached(byFlag, flag, () => []).push({
					strip: orNothing(strip),
					add: orNothing(add),
					condition: cached(conditions, test, () => conditionOf(test, name === 'PFX')),
					crosses: crossing.get(flag) === true,
					flags: flagsIn(flags),
				});
		}
		return byFlag;
	}

	const marked = (...names: string[]) => {
		const marks = names.flatMap(name => option(name) ?? []);
		return ({flags}: {flags: readonly string[]}) => marks.some(mark => flags.includes(mark));
	};
	const conversions = named('OCONV').flatMap(([from = '', to]) => (to === undefined ? [] : [[from, to] as const]));
	return {
		prefixes: affixesOf('PFX'),
		suffixes: affixesOf('SFX'),
		needsAffix: marked('NEEDAFFIX', 'PSEUDOROOT'),
		isForbidden: marked('FORBIDDENWORD'),
		isOnlyInCompounds: marked('ONLYINCOMPOUND'),
		isCircumfix: marked('CIRCUMFIX'),
		/** How many letters of a word an affix must leave. */
		leastKept: named('FULLSTRIP').length > 0 ? 0 : 1,
		/** A form as it is written outside the dictionary. */
		spelled: (form: string) => conversions.reduce((word, [from, to]) => word.replaceAll(from, to), form),
		/** The stem on a line of the .dic file. Notes may follow it, and a comment has none. */
		stemOn(line: string): Stem[] {
			const [, word, flags] = /^(?![\s#/])((?:\\\/|[^/\t])+?)(?:\/(\S*)|\t|\s+\S\S:|\s+#|\s*$)/.exec(line) ?? [];
			return word === undefined ? [] : [{word: plain(word), flags: flagsIn(flags)}];
		},
	};
}

type Rules = ReturnType<typeof parseRules>;

/** A stem's forms, each with up to one prefix and two suffixes, as Hunspell allows. It stops once there are too many. */
function formsOf(stem: Stem, rules: Rules): Set<string> {
	const {needsAffix, isCircumfix, isOnlyInCompounds, leastKept} = rules;
	const forms = new Set<string>();
	const among = (affixes: Map<string, Affix[]>, flags: readonly string[]) =>
		flags.flatMap(flag => affixes.get(flag) ?? []).filter(affix => !isOnlyInCompounds(affix));
	const fits = (word: string, {strip, condition}: Affix) =>
		word.length - strip.length >= leastKept && condition.test(word);
	const ownPrefixes = among(rules.prefixes, stem.flags);

	/** Adds a word that has some suffixes, alone and under each prefix. With `licence`, only that prefix allows them. */
	function addPrefixed(word: string, suffixes: readonly Affix[], licence?: Affix): void {
		const [needsMore, isHalf] = [
			suffixes.length > 0 ? suffixes.every(needsAffix) : needsAffix(stem),
			suffixes.some(isCircumfix),
		];
		if (!licence && !needsMore && !isHalf) forms.add(word);
		if (!suffixes.every(({crosses}) => crosses)) return;
		const prefixes = licence
			? [licence]
			: [...ownPrefixes, ...suffixes.flatMap(({flags}) => among(rules.prefixes, flags))];
		for (const prefix of prefixes) {
			const isWhole =
				suffixes.length === 0 ? !needsAffix(prefix) : prefix.crosses && !(needsMore && needsAffix(prefix));
			if (isWhole && isCircumfix(prefix) === isHalf && word.startsWith(prefix.strip) && fits(word, prefix))
				forms.add(prefix.add + word.slice(prefix.strip.length));
		}
	}

	function addSuffixed(word: string, flags: readonly string[], before: readonly Affix[], licence?: Affix): void {
		for (const suffix of among(rules.suffixes, flags)) {
			if (!word.endsWith(suffix.strip) || !fits(word, suffix) || forms.size > MAX_FORMS_OF_A_STEM) continue;
			const longer = word.slice(0, word.length - suffix.strip.length) + suffix.add;
			addPrefixed(longer, [...before, suffix], licence);
			if (before.length === 0) addSuffixed(longer, suffix.flags, [suffix], licence);
		}
	}

	addPrefixed(stem.word, []);
	addSuffixed(stem.word, stem.flags, []);
	for (const prefix of ownPrefixes) addSuffixed(stem.word, prefix.flags, [], prefix);
	return forms;
}

type Files = {path: string; dic: Buffer; aff: Buffer};

function parse({path, dic, aff}: Files) {
	const [, encoding = 'latin1'] = /^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(aff.toString('latin1')) ?? [];
	try {
		const rules = parseRules(decodeText(aff, encoding));
		return {
			rules,
			stems: decodeText(dic, encoding)
				.split(/\r\n?|\n/)
				.slice(1)
				.flatMap(rules.stemOn),
		};
	} catch (error) {
		const code = error instanceof SyntaxError ? 'bad-condition' : 'unknown-encoding';
		throw new PlayerError({code: 'unreadable-hunspell', dic: path, cause: {code}});
	}
}

type Options = {stemsOnly?: boolean; onProgress?(share: number): void};

/**
 * A dictionary's entries. Its stems are taken for the everyday ones, since nothing in it says which are. A stem that is
 * no single word is given as it is, to be counted among what cannot be played. Throws a `PlayerError`.
 */
export async function readHunspell(files: Files, {stemsOnly, onProgress}: Options): Promise<Entries> {
	const {rules, stems: all} = parse(files);
	const stems = all.filter(stem => !rules.isForbidden(stem) && !rules.isOnlyInCompounds(stem));
	const tooMany = (most: number) =>
		new PlayerError({
			code: 'too-many-forms',
			dic: files.path,
			most,
			ofOneWord: most !== MAX_FORMS,
		});
	function expand(stem: Stem): string[] {
		if (stemsOnly || !isUnbroken(stem.word)) return rules.needsAffix(stem) ? [] : [stem.word];
		const forms = formsOf(stem, rules);
		if (forms.size > MAX_FORMS_OF_A_STEM) throw tooMany(MAX_FORMS_OF_A_STEM);
		return [...forms];
	}

	const stride = Math.ceil(stems.length / SAMPLED_STEMS);
	let expected = 0;
	for (let index = 0; index < stems.length; index += stride) {
		expected += stride * expand(stems[index]!).length;
		// The margin is for the sample's error.
		if (expected > 1.25 * MAX_FORMS) throw tooMany(MAX_FORMS);
	}

	const bans = all.filter(rules.isForbidden);
	const forbidden = new Set(bans.flatMap(expand));
	// A word that is listed for itself outweighs a forbidden stem's form.
	for (const stem of stems) if (!rules.needsAffix(stem)) forbidden.delete(stem.word);
	for (const {word} of bans) forbidden.add(word);

	const [entries, everyday]: [string[], string[]] = [[], []];
	for (const [index, stem] of stems.entries()) {
		for (const form of expand(stem)) {
			if (forbidden.has(form)) continue;
			entries.push(rules.spelled(form));
			if (form === stem.word) everyday.push(rules.spelled(form));
		}
		if (entries.length > MAX_FORMS) throw tooMany(MAX_FORMS);
		if (index % STEMS_AT_A_TIME > 0) continue;
		onProgress?.(index / stems.length);
		// So that Ctrl+C is heard.
		await setImmediate();
	}
	return {entries, everyday};
}
