// One meaning for a key, and one name for a thing. overflow.test.ts checks the keys of every screen that it visits.
import {expect, it} from 'vitest';
import {openInterface, request} from '../../support/interface.tsx';
import {keyFaultsOf, RETIRED_NAMES} from '../../support/key-table.ts';
import {KEYS} from '../../support/keys.ts';
import {MESSAGES} from '../../support/pseudo-locale.ts';
import {RICH} from '../../support/words.ts';

const F1 = '\x1bOP';
const footerOf = ({screen}) => screen.split('\n').at(-1).trim();

const phrasesIn = (messages, path) =>
	typeof messages === 'string'
		? [[path, messages]]
		: Object.entries(messages).flatMap(([key, each]) => phrasesIn(each, path ? `${path}.${key}` : key));

/** What plain mode, the command line and JSON say, which keep their words. */
const NOT_ON_SCREEN =
	/^(plain|flag|command|program|usage|printedPage|\w+(Command|Json)\b|outcomes.hintAlone|puzzleProgress.news)/;
/** These speak of a flag's value and of a kind of file. */
const OTHER_SENSES = ['faults.no-fair-board', 'faults.archive'];

it('uses no retired name on the full screen', () => {
	const retired = new RegExp(`\\b(${RETIRED_NAMES.join('|')})s?\\b`, 'i');
	expect(RETIRED_NAMES).toContain('rival');
	// The names of a message's arguments, and flags, are not its words.
	const wordsOf = message => message.replace(/\{\w+[,}]|--[\w-]+/g, '');
	const strays = phrasesIn(MESSAGES).filter(
		([path, message]) => !NOT_ON_SCREEN.test(path) && !OTHER_SENSES.includes(path) && retired.test(wordsOf(message)),
	);
	expect(strays).toEqual([]);
});

it('finds a key whose words are not those of the table', async () => {
	const state = (await openInterface()).state();
	const say = Object.create(state.say, {keys: {value: {...state.say.keys, quit: () => 'leave'}}});
	expect([keyFaultsOf(state), keyFaultsOf({...state, say})]).toEqual([[], ['menu: q says "leave"']]);
});

it('keeps labels whole in a small window, and lists the rest on ?', async () => {
	const ui = await openInterface(request('classic', RICH), {columns: 40, rows: 14});
	await ui.press('q\r', '\r');
	const [review, footer] = [ui.screen, footerOf(ui)];
	expect(footer).toMatch(/^(\S+ [a-z ]+ · )+\? keys$/);
	const listed = await ui.press('?');
	expect(listed).toMatch(/│ \/ +find/);
	expect(footer).not.toContain('find');
	expect(await ui.press(KEYS.escape)).toBe(review);
});

it('takes a ? into text that is being typed, and lists the keys on F1', async () => {
	const ui = await openInterface();
	await ui.choose('Make boards');
	expect(await ui.press('?')).toContain('Keys');
	expect(await ui.press(KEYS.escape, KEYS.up, 'Why?')).toContain('Why?');
	expect(await ui.press(F1)).toContain('Keys');
	expect(await ui.press(F1)).toContain('Why?');
});
