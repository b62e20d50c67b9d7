import {secondsOf} from '../../core/game/rules.ts';
import type {Scene} from './scene.ts';

const WARNINGS = new Map([
	[60_000, 'One minute left.'],
	[30_000, '30 seconds left.'],
	[10_000, '10 seconds left.'],
]);

/** A host's clock and ours differ a little, which must not bring a warning twice. Time won in Rush may. */
const SLACK_MS = 1000;
/** After a suspension, a warning this late would mislead. */
const STALE_MS = 5000;

/** Says when the turn's time runs low. Gives a function that stops it. */
export function warnOfTime({dialogue, game, after}: Scene): () => void {
	const marks = [...WARNINGS.keys()].filter(mark => mark < 1000 * (secondsOf(game.view.rules) ?? 0));
	let due: number | undefined;
	let warned: number | undefined;
	let cancel = () => {};

	function check(): void {
		cancel();
		const {remaining, running, phase, stillFor = 0} = game.view;
		if (phase !== 'playing' || !remaining) return;
		if (due !== undefined && remaining <= due) {
			if (due - remaining < STALE_MS) dialogue.say(WARNINGS.get(due));
			warned = due;
		}
		if (warned !== undefined && remaining > warned + SLACK_MS) warned = undefined;
		due = marks.find(mark => remaining > mark && mark !== warned);
		if (due !== undefined && running) cancel = after(stillFor + remaining - due, check);
	}

	check();
	const unsubscribe = game.subscribe(check);
	return () => {
		unsubscribe();
		cancel();
	};
}
