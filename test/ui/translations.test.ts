import {readFileSync} from 'node:fs';
import {describe, expect, it} from 'vitest';
import {INTERFACES, interfaceAmong, localesIn} from '../../source/ui/messages/interfaces.ts';
import {glossOf} from '../../source/ui/text/review.ts';
import {CYRILLIC_KEYS, eventFor, on} from '../../source/ui/tui/bindings.ts';
import {hasGlyph} from '../../source/ui/tui/widgets/BigText.tsx';
import {openInterface, viewer} from '../support/interface.tsx';
import {TRANSLATIONS, translationFaults} from '../support/translations.ts';

it('finds a missing key, a wrong argument, a missing plural form and a translated flag', () => {
	const english = {a: 'x', b: '{name}', c: '{n} {n, plural, one {word} other {words}}', d: 'Use --plain'};
	const polish = {b: '{imię}', c: '{n} {n, plural, one {słowo} other {słów}}', d: 'Użyj --prosto', e: 'y'};
	expect(translationFaults('pl', polish, english)).toEqual([
		'e is not in English',
		'a is missing',
		'b has no argument {imię}',
		'b lacks {name}',
		'c lacks the form many of {n}',
		'c lacks the form few of {n}',
		'd lacks --plain',
	]);
});

it('has nine languages', () => {
	expect(Object.keys(INTERFACES).join()).toBe('en,de,es,fr,nl,pl,pt,ru,sv');
});

describe.each(Object.entries(TRANSLATIONS))('%s', (tag, say) => {
	it('has every key, argument and plural form', () => {
		expect(translationFaults(tag, JSON.parse(readFileSync(`source/ui/messages/${tag}.json`, 'utf8')))).toEqual([]);
	});

	it('names the languages, and has the keys of its keyboard', () => {
		expect(say.menu.taglineInLanguage({language: 'Swedish'})).not.toContain('Swedish');
		expect(say.locale.language({language: 'Klingon'})).toBe('Klingon');
		expect(say.locale.keys()).toBe(tag === 'ru' ? CYRILLIC_KEYS : 'abcdefghijklmnopqrstuvwxyz');
	});

	it('has headlines that the big font can draw', () => {
		const {practiceScreen, dailyScreen, pauseScreen, drill, winnerScreen, ranks} = say;
		const headlines = [
			practiceScreen.headline,
			dailyScreen.headline,
			pauseScreen.headline,
			drill.headline,
			winnerScreen.winner,
			...Object.values(ranks),
		];
		expect(headlines.map(phrase => phrase().toLowerCase()).filter(text => ![...text].every(hasGlyph))).toEqual([]);
	});
});

it("writes dates, numbers and plurals in a language's own way", () => {
	const {de, pl} = TRANSLATIONS;
	expect([de.count.date({date: '2027-01-31'}), de.count.points({count: 12_345})]).toEqual([
		'31.01.2027',
		'12.345 Punkte',
	]);
	expect([1, 2, 5, 22].map(count => pl.count.words({count}))).toEqual(['1 słowo', '2 słowa', '5 słów', '22 słowa']);
});

it.each([
	[{LANG: 'pt_BR.UTF-8'}, 'pt'],
	[{LANG: 'de_DE.UTF-8', LC_MESSAGES: 'fr_FR.UTF-8'}, 'fr'],
	[{LANG: 'ca_ES.UTF-8', LANGUAGE: 'ca:es'}, 'es'],
	[{LC_ALL: 'C.UTF-8', LANGUAGE: 'es', LANG: 'es_ES.UTF-8'}, 'en'],
	[{LANG: 'ja_JP.UTF-8'}, undefined],
	[{LANG: 'constructor'}, undefined],
])('takes %j for %s', (variables, tag) => {
	expect(interfaceAmong(localesIn(variables))).toBe(tag);
});

it("gives a meaning in its word's own language only to a viewer who reads that", () => {
	const meaning = {gloss: 'dog', native: {language: 'de', gloss: 'ein Haustier'}};
	expect([TRANSLATIONS.de, TRANSLATIONS.fr].map(say => glossOf(say, meaning))).toEqual(['ein Haustier', 'dog']);
});

it.each([
	...[...'abcdefghijklmnopqrstuvwxyz'].map((key, place) => [CYRILLIC_KEYS[place], key]),
	['т', 'n'],
	['.', '/'],
])('takes the Russian key %s for %s', (text, key) =>
	expect(eventFor([on(key, undefined, 'pressed')], {name: 'char', text})).toBe('pressed'),
);

it('is steered from a Russian keyboard, whose keys the footer shows', async () => {
	const usual = viewer.say;
	viewer.say = TRANSLATIONS.ru;
	const ui = await openInterface().finally(() => Object.assign(viewer, {say: usual}));
	const {selected} = ui.state().screens.at(-1);
	await ui.press('о');
	expect(ui.state().screens.at(-1).selected).toBe(selected + 1);
	expect(ui.screen).toContain(`й ${TRANSLATIONS.ru.keys.quit()}`);
});
