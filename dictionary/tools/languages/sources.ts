// Reads a language's words out of the kinds of package that hold them.

import {readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {HunspellReader} from 'hunspell-reader';
import {debianFile, npmFile} from '../packages.ts';

export type Family = {stem: string; forms: string[]};

const alone = (word: string): Family => ({stem: word, forms: [word]});

/** The packs' frozen words and their edits were made from this library's forms, so the game's own reader is not used. */
export async function* fromHunspell(name: string, unwanted?: RegExp): AsyncGenerator<Family> {
	const {aff, dic} = await HunspellReader.createFromFiles(npmFile(name, 'index.aff'), npmFile(name, 'index.dic'));
	const isUnbroken = ({word}: {word: string}) => /^[\p{L}\p{M}]+$/u.test(word);
	const applyAffix = aff.applyAffixToWord.bind(aff);
	aff.applyAffixToWord = (...details) => applyAffix(...details).filter(isUnbroken);
	for (const line of dic.filter(each => !unwanted?.test(each))) {
		const whole = aff
			.applyRulesToDicEntry(line, 3)
			.filter(form => isUnbroken(form) && !form.flags.isForbiddenWord && !form.flags.isOnlyAllowedInCompound);
		yield {stem: line.replace(/[/\s].*/s, ''), forms: [...new Set(whole.map(({word}) => word))]};
	}
}

export const fromDebianList = (name: string, list: string) =>
	readFileSync(debianFile(name, `dict/${list}`), 'utf8')
		.split('\n')
		.map(alone);

/** Only the spellings, which are under their own list's licence. They follow the first column, unless that stands alone. */
export function* fromTanglet(id: string): Generator<Family> {
	const lines = gunzipSync(readFileSync(debianFile('tanglet-data=1.6.3-2', `tanglet/gamedata/${id}/words`)))
		.toString()
		.split('\n');
	for (const line of lines) {
		const [first, ...spellings] = line.toLowerCase().split(' ');
		yield* (spellings.length > 0 ? spellings : [first!]).map(alone);
	}
}
