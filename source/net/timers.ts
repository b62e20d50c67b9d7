const STEP_MS = 500;

/**
 * Calls back once a peer has had `ms` to speak while this process was listening, and returns a function that cancels.
 * A plain timeout would fire after a stall, before what arrived meanwhile is read. So this counts short steps, of which
 * a stall of any length is one, and adds a last one for reading.
 */
export function afterListeningFor(ms: number, callback: () => void): () => void {
	let stepsLeft = Math.ceil(ms / STEP_MS) + 1;
	const timer = setInterval(() => {
		if (--stepsLeft > 0) return;
		clearInterval(timer);
		callback();
	}, STEP_MS);
	return () => clearInterval(timer);
}
