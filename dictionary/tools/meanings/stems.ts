// Finds the stems of a form by undoing a Hunspell dictionary's suffixes, which is far quicker than listing every form.

import {readFileSync} from 'node:fs';
import {cached} from '../../../source/core/cache.ts';
import {npmFile} from '../packages.ts';
import type {Sources} from './recipes.ts';

type Suffix = {flag: string; strip: string; condition: RegExp};

export function stemmer({name, inflects}: NonNullable<Sources['hunspell']>): (form: string) => string[] {
	const linesOf = (file: string) => readFileSync(npmFile(name, file), 'utf8').split(/\r?\n/);
	const rules = linesOf('index.aff').map(line => line.split(/\s+/));
	const pattern = rules.some(([key, value]) => key === 'FLAG' && value === 'long') ? /../gu : /./gu;
	const flagsIn = (text = ''): string[] => text.match(pattern) ?? [];
	const orNothing = (text = '0') => (text === '0' ? '' : text);

	const suffixes = new Map<string, Suffix[]>();
	for (const [key, flag = '', strip = '', written = '', test = '.'] of rules) {
		if (key !== 'SFX' || /^[YN]$/.test(strip) || !inflects.test(flag)) continue;
		const [add] = written.split('/');
		const condition = new RegExp(`${test.replace(/[-\\(){}*+?$|]/g, '\\$&')}$`);
		cached(suffixes, orNothing(add), () => []).push({flag, strip: orNothing(strip), condition});
	}
	const stems = new Map<string, string[]>();
	for (const line of linesOf('index.dic')) {
		const [stem = '', flags] = line.split(/\s/)[0]!.split('/');
		cached(stems, stem, () => []).push(...flagsIn(flags));
	}

	const undo = (form: string) =>
		Array.from({length: form.length + 1}, (_, kept) =>
			(suffixes.get(form.slice(kept)) ?? []).map(suffix => ({suffix, stem: form.slice(0, kept) + suffix.strip})),
		)
			.flat()
			.filter(({suffix, stem}) => suffix.condition.test(stem));
	return form =>
		undo(form)
			.filter(({suffix, stem}) => stems.get(stem)?.includes(suffix.flag))
			.map(({stem}) => stem);
}
