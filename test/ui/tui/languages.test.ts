import {expect, it} from 'vitest';
import {parseBoard} from '../../../source/core/board/notation.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {ENGLISH_CATALOGUE, withWordsOf} from '../../../source/ui/messages/catalogue.ts';
import {describeSave} from '../../../source/ui/text/game.ts';
import {awardLine} from '../../../source/ui/text/show.ts';
import {people} from '../../support/game.ts';
import {hosting} from '../../support/hosting.ts';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {languageOf, wordData} from '../../support/words.ts';

const {backspace, down, escape: esc, left, right} = KEYS;

function playing(id, text, name = 'classic', more = {}) {
	const language = languageOf(id);
	return openInterface({rules: rulesFor(name, {language}), boards: [parseBoard(text, 'q', language).value], ...more});
}

it.each([
	['composed', ['año']],
	['in capitals', ['AÑO']],
	['decomposed, a key at a time', [...'an\u0303o']],
	['after a mistake', ['an\u0303', backspace, 'ño']],
	['picked with the arrows', [left, ' ', right, ' ', right, ' ']],
])('takes Ñ %s', async (_, keys) => {
	const ui = await playing('es', 'AÑOS/XXXX/XXXX/XXXX');
	expect(await ui.press(...keys, '\r')).toContain('AÑO scored');
});

it('takes an umlaut as two tiles, and reviews the word as it is spelled', async () => {
	const ui = await playing('de', 'HAEU/XRES/XXXX/XXXX');
	expect(await ui.press('häuser')).toContain('› HAEUSER');
	expect(await ui.press('\rq\r', '\r', '\r', right)).toContain('HÄUSER (noun, from HAUS) house');
});

it('names no part of speech where the tables have none', async () => {
	const ui = await playing('de', 'HAUS/XXXX/XXXX/XXXX');
	expect(await ui.press('aus\rq\r', '\r', '\r', right)).toMatch(/AUS [a-z]+/);
});

it('puts the language of a saved match last', async () => {
	const ui = await playing('de', 'HAEU/XRES/XXXX/XXXX', 'match', {seats: people('Ann', 'Bob')});
	const [{save}] = await ui.press('\rhaus ').then(() => ui.store.saves.list());
	expect(describeSave(ENGLISH_CATALOGUE, save)).toBe('Match of 2, round 1 in German');
});

it('spells the best miss, and the best words of the records, with their accents', async () => {
	const ui = await playing('de', 'HAEU/TRES/NILO/GEBA');
	expect(await ui.press('häuser\rq\r')).toContain('Best word missed: HÄUSERN');
	await ui.press('\r', KEYS.escape);
	expect(await ui.openRecords('History')).toContain('HÄUSER');
	expect(await ui.press(KEYS.escape).then(() => ui.openRecords('Top ten'))).toContain('HÄUSER');
});

it('is chosen in a set-up or the settings, and then holds for every game', async () => {
	const ui = await openInterface();
	await ui.choose('Classic');
	expect(await ui.press(down.repeat(3), left, '\r')).toContain('Classic in Swedish');
	await ui.press('q\r', esc);
	await ui.choose('Settings');
	expect(await ui.press(down.repeat(3), left, left, esc)).toContain('› Settings');
	await ui.choose('Daily');
	expect([await ui.press('\r'), ui.store.settings.value.language]).toEqual([
		expect.stringMatching(/Daily.* in Russian/),
		'ru',
	]);
});

it('is changed in the lobby, for everyone', async () => {
	const {ann, join, world} = await hosting();
	const bob = await join('Bob');
	await ann.press(down.repeat(5), left, left, left, '\r');
	await ann.wait(3);
	const {lexicon} = world.room.game.words;
	expect([await bob.settle(), lexicon.kit.letters[0]]).toEqual([expect.stringMatching(/Russian.*[А-Я]/s), 'а']);
});

it('spells a repeated word with its accents, in play and on a list', async () => {
	const ui = await playing('de', 'HAEU/XRES/XXXX/XXXX');
	expect(await ui.press('haeuser haeuser ')).toContain('HÄUSER: ');
	const table = await playing('de', 'HAEU/XRES/XXXX/XXXX', 'table', {seats: people('Ann', 'Bob')});
	expect(await table.press('\rq\rhaeuser ')).toContain('✓ HÄUSER');
});

it('spells the longest word of the awards with its accents', () => {
	const spelling = withWordsOf(ENGLISH_CATALOGUE, languageOf('de'), wordData.spell);
	const award = {kind: 'longest', seats: [0], value: 7, words: ['haeuser']};
	expect(awardLine(spelling, {players: people('Ann')}, award)).toContain('HÄUSER');
});

it('keeps the review open at a tab whose neighbours are named, however many there are', async () => {
	const ui = await playing('de', 'HAEU/TRES/NILO/GEBA');
	await ui.wait(5);
	expect(await ui.press('haeuser eli lot q\r', '\r', '\r')).toMatch(/\[Best missed\] Found All .*›/);
	expect(await ui.press('\x1b[Z')).toMatch(/‹ .*Pace +\[Refused\]/);
});

it("opens Stats in the only language that was played, though it is not the settings'", async () => {
	const played = await playing('de', 'HAUS/XXXX/XXXX/XXXX');
	await played.press('haus\rq\r');
	const ui = await openInterface(undefined, {store: played.store});
	expect(await ui.openRecords('Stats')).toContain('Scores in German');
});
