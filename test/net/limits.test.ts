import {afterEach, beforeEach, expect, it, vi} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {GuessQueue} from '../../source/net/limits.ts';
import {refusalLog} from '../../source/net/refusal-log.ts';
import {faultOfError} from '../../source/net/websocket/dial-faults.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const RATE = {burst: 2, perSecond: 0.5};

/** A queue, and the times at which it looked at a guess. */
function queueWith(patienceMs) {
	const queue = new GuessQueue(RATE, patienceMs);
	const start = performance.now();
	const seconds = [];
	const guess = (isRight, {address = 'class', isAwaited = true} = {}) =>
		queue.judge(address, {
			isAwaited: () => isAwaited,
			async isRight() {
				seconds.push(Math.round((performance.now() - start) / 1000));
				return isRight;
			},
		});
	return {guess, seconds};
}

async function settled(guesses) {
	await vi.runAllTimersAsync();
	return Promise.all(guesses);
}

it('looks at wrong guesses no faster than the rate, and then lets every right one in at once', async () => {
	const {guess, seconds} = queueWith(60_000);
	const verdicts = await settled([false, false, false, false, true, true, true].map(isRight => guess(isRight)));
	expect(verdicts).toEqual([...Array(4).fill('wrong'), ...Array(3).fill('right')]);
	expect(seconds).toEqual([0, 0, 2, 4, 6, 6, 6]);
});

it('never looks at a guess whose turn would come too late, and holds up no other address', async () => {
	const {guess, seconds} = queueWith(3000);
	const verdicts = await settled([...range(4).map(() => guess(false)), guess(true), guess(true, {address: 'home'})]);
	expect(verdicts).toEqual(['wrong', 'wrong', 'wrong', 'throttled', 'throttled', 'right']);
	expect(seconds).toEqual([0, 0, 0, 2]);
});

it('spends no turn on a guess whose sender has gone', async () => {
	const {guess, seconds} = queueWith(3000);
	await settled([guess(false), guess(false), ...range(9).map(() => guess(false, {isAwaited: false})), guess(true)]);
	expect(seconds).toEqual([0, 0, 2]);
});

it('counts the refusals that it leaves out of the log', () => {
	const lines = [];
	const log = refusalLog(line => lines.push(line), RATE);
	for (const number of range(50)) log(`refused ${number}`);
	vi.runAllTimers();
	log('refused later');
	expect(lines).toEqual(['refused 0', 'refused 1', 'refusals left out of the log: 48', 'refused later']);
});

it('tells of the address that refused, and not of the one with no route', () => {
	const errors = [{code: 'ENETUNREACH'}, {code: 'ECONNREFUSED'}];
	expect(faultOfError({code: 'ENETUNREACH', errors})).toMatchObject({errno: 'ECONNREFUSED'});
});
