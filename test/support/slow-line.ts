import {seededRandom} from '../../source/core/random.ts';
import {localLine} from '../../source/protocol/connection.ts';

/** Lines on which every message goes as JSON text, and takes a seeded time of up to `most` milliseconds. */
export function slowLines(environment, most) {
	const random = seededRandom('delays', '');
	const carried = [];
	function slowed(end) {
		const waiting = [];
		return {
			subscribe: end.subscribe,
			send(message) {
				waiting.push(JSON.stringify(message));
				carried.push(waiting.at(-1));
				environment.after(1 + random() * most, () => end.send(JSON.parse(waiting.shift())));
			},
		};
	}
	function makeLine() {
		const {connection, end} = localLine();
		return {connection: slowed(connection), end: slowed(end)};
	}
	return {makeLine, carried};
}
