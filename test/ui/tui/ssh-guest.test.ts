import fc from 'fast-check';
import {expect, it, vi} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {paceKeys, SSH_KEYS} from '../../../source/ui/tui/ssh-guest/key-pacer.ts';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {planFor, roomOf} from '../../support/rooms.ts';

const {ctrl, down, escape: esc, left, right, up} = KEYS;

const ROOM_SCREENS = [
	'arrival',
	'lobby',
	'shake',
	'play',
	'pause',
	'help',
	'leave',
	'reveal',
	'review',
	'manage',
	'rename',
	'rulings',
	'winner',
	'keys',
	'give-up',
	'puzzle-result',
];

it("shows a visitor only a room's screens, whatever they press, even as its leader", async () => {
	const steps = fc.constantFrom(
		'\r',
		'\r',
		'q\r',
		'tear\r',
		'terl\r',
		esc,
		'n',
		'r',
		'v',
		'b',
		's',
		'g',
		'a',
		'x',
		'c',
		'+',
		'?',
		'o',
		up,
		down,
		left,
		right,
		ctrl('z'),
		ctrl('t'),
		3,
	);
	const seen = new Set();
	for (const walk of fc.sample(fc.array(steps, {minLength: 80, maxLength: 80}), 8)) {
		const {room, environment, ann} = roomOf(planFor({target: 1}), undefined, {onServer: true});
		const bob = await openInterface(undefined, {visiting: room, environment});
		await bob.press('Bob\r');
		ann.leave();
		for (const step of walk) {
			await (step === 3 ? bob.wait(step) : bob.press(step));
			if (bob.terminal.quits > 0) break;
			seen.add(bob.state().screens.at(-1).name);
			expect(bob.screen).not.toMatch(/menu|your own words/);
		}
		expect(bob.events.map(({type}) => type)).not.toContain('suspend');
		bob.close();
	}
	expect([[...seen].filter(name => !ROOM_SCREENS.includes(name)), seen.size > 6]).toEqual([[], true]);
});

it('paces keys, and loses none of them short of a flood', () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	const [pressed, onFlood] = [[], vi.fn()];
	const pacer = paceKeys(keys => pressed.push(...keys), onFlood);
	const keys = range(2000).map(index => ({name: 'char', text: String(index % 10)}));
	pacer.take(keys);
	vi.advanceTimersByTime(1000);
	const early = pressed.length;
	vi.advanceTimersByTime(10_000);
	const [all, floods] = [[...pressed], onFlood.mock.calls.length];
	pacer.take([...keys, ...keys, ...keys]);
	pacer.stop();
	vi.useRealTimers();
	const {burst, perSecond} = SSH_KEYS.rate;
	expect([Math.abs(early - burst - perSecond) <= 2, all, floods, onFlood.mock.calls.length]).toEqual([
		true,
		keys,
		0,
		1,
	]);
});
