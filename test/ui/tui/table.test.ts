import {expect, it} from 'vitest';
import {people, wordsIn} from '../../support/game.ts';
import {hosting} from '../../support/hosting.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {backspace, ctrl, down, escape: esc, paste, right, up} = KEYS;
const SHIFT_TAB = '\x1b[Z';

const table = (text = 'CATS', choices = {}) =>
	openInterface(request('table', text, {seats: people('Ann', 'Bob'), ...choices}));
const listsIn = ui => ui.state().play.view.lists.map(wordsIn);

it('rings at the end, and takes the first word of a list at once', async () => {
	const ui = await table();
	await ui.press('\r');
	expect(await ui.wait(179)).toContain('0:01');
	await ui.wait(1);
	expect(await ui.press('cat ')).toContain("Ann's list");
	expect([ui.terminal.bells, listsIn(ui)]).toEqual([1, [['cat'], []]]);
});

it('asks before q ends a round, and lets the bell answer', async () => {
	const ui = await table();
	expect(await ui.press('\rq')).toContain('End the round?');
	await ui.press(esc);
	expect(await ui.wait(60)).toContain('Totals');
	await ui.press('q');
	await ui.wait(120);
	expect(await ui.press('cat ')).toContain("Ann's list");
});

it.each([
	['spaces, and Tab after a half-entered word', 'cat cats\tcat ', [['cat', 'cats'], ['cat']]],
	['commas, Enter and q', 'cat, cats\r\rq\rcat\r', [['cat', 'cats'], ['cat']]],
	['a paste', paste('cat\ncats\nq\ncat'), [['cat', 'cats'], ['cat']]],
	['a return to an earlier list', `cat\tcat${SHIFT_TAB}cats `, [['cat', 'cats'], ['cat']]],
	['a word retyped', `cta cats ${up}${up}\r${backspace}${backspace}at `, [['cats', 'cat'], []]],
	['a word whose retyping is given up', `cat ${up}\r${backspace}${esc}`, [['cat'], []]],
	['a word erased, with Backspace held', `cat cats ${up}${backspace.repeat(5)}`, [['cat'], []]],
])('takes %s, all at once', async (_, keys, lists) => {
	const ui = await table();
	await ui.press(`\rq\r${keys}`);
	expect(listsIn(ui)).toEqual(lists);
});

it('says why a word fails, and lets the table allow and strike', async () => {
	const ui = await table();
	expect(await ui.press('\rq\rcat stac ')).toContain('STAC: not in the dictionary. Press + to allow it.');
	expect(await ui.press('+')).toContain('STAC: 1 point, allowed by the table');
	expect(await ui.press('cat ')).toContain('CAT: it is on this list already');
	expect(await ui.press(`${up}${up}-`)).toContain('CAT: the table has struck it out');
	expect(await ui.press('\tcat cats tac!\t')).toMatch(/Ann's list +1 word, and 1 not counted/);
	await ui.press('\r');
	expect([ui.state().play.view.scores, ui.screen]).toEqual([[[1, 2]], expect.stringContaining('next round')]);
});

it('strikes nothing out for a dash that Tab follows, and reviews the player who is chosen', async () => {
	const ui = await table();
	await ui.press('\rq\rcat -\tcats\t', '\r');
	expect(ui.state().play.view.scores).toEqual([[1, 1]]);
	await ui.press(right, '\r');
	expect(ui.state().screens.at(-1)).toMatchObject({name: 'review', sheet: 1});
});

it('keeps a mistyped board for another try, and the lists when it is corrected', async () => {
	const ui = await table([], {ownDice: true});
	expect(await ui.press('\rq\rcotsxxxxxxxxxxx\r')).toMatch(/› cotsx{11}.*it has 15 letters/s);
	expect(await ui.press('x\rcat ')).toContain('there is no A on the board');
	expect(await ui.press(`${ctrl('e')}${ctrl('u')}catsxxxxxxxxxxxx\r`)).toContain('CAT: 1 point');
});

it('is set up from the menu with a handicap, and continued where its lists were left', async () => {
	const ui = await openInterface();
	await ui.choose('Table');
	expect(await ui.press('Ann\r')).toContain('Every person needs a name');
	expect(await ui.press(`${down}Bob${up}${up}${right}${right}`)).toMatch(/Handicap Bob +‹ 5\+ letters/);
	expect(await ui.press('\r')).toContain('Bob needs 5 letters or more');
	await ui.press('\rq\r\tword ', esc, 'y');
	expect(await ui.choose('Continue')).toMatch(/Bob's list.*WORD: too short, words need at least 5/s);
	expect(ui.store.settings.value.tableSeats).toEqual([{name: 'Ann'}, {name: 'Bob', minLength: 5}]);
});

it("sets a guest's handicap in the lobby", async () => {
	const {ann, join} = await hosting();
	const bob = await join('Bob');
	await ann.press(up, up, right, right);
	await ann.wait(0.25);
	expect(await bob.settle()).toMatch(/Bob +you, 5\+/);
	await ann.press('\r');
	await ann.wait(3);
	expect(await bob.settle()).toContain('words of 5 or more');
});

it('strikes the word that is typed after the mark, or with none the last', async () => {
	const ui = await table();
	await ui.press('\rq\rcat cats tax -cat ');
	const rulings = () => ui.state().play.view.lists[0].map(({ruling}) => ruling);
	expect(rulings()).toEqual(['struck', undefined, undefined]);
	await ui.press(esc, '-\r');
	expect(rulings()).toEqual(['struck', undefined, 'struck']);
});
