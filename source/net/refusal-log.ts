import {type Rate, TokenBucket} from '../protocol/limits.ts';

/** Wraps a log for lines that any stranger can cause. Those beyond the rate are left out, and their number is logged. */
export function refusalLog(log: (line: string) => void, rate: Rate): (line: string) => void {
	const bucket = new TokenBucket(rate);
	let leftOut = 0;

	function sumUp(): void {
		log(`refusals left out of the log: ${leftOut}`);
		leftOut = 0;
	}

	return line => {
		if (bucket.take()) log(line);
		else if (++leftOut === 1) setTimeout(sumUp, (1000 * rate.burst) / rate.perSecond).unref();
	};
}
