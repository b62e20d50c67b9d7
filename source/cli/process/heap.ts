const NODE = Number.parseInt(process.versions.node, 10);
/** The latest Node known to have these V8 flags. One that lacked them would complain over the screen. */
const LATEST_NODE = 26;

async function setV8Flag(flag: string): Promise<void> {
	if (NODE <= LATEST_NODE) (await import('node:v8')).setFlagsFromString(flag);
}

/**
 * Frames make much short-lived garbage and little else, yet V8 would answer by growing its young generation
 * by a hundred megabytes. Call this once the screen is up: a changed flag slows the loading of Node's own modules.
 */
export async function keepHeapSmall(): Promise<void> {
	// Earlier Nodes stay under 160 MB by themselves.
	if (NODE >= 23) await stopYoungGrowth();
}

let isGrowthStopped = false;

/** A room's messages are such garbage too: for 30 guests the young generation would grow by 27 MB. */
export function stopYoungGrowth(): Promise<void> {
	isGrowthStopped = true;
	return setV8Flag('--semi-space-growth-factor=1');
}

/** Call this once a thread has started, since V8 then puts that flag back. */
export const afterNewThread = () => isGrowthStopped && stopYoungGrowth();

/** On a machine with much memory, V8 would let a server's heap grow to four times what is in use before clearing it. */
export const collectSooner = () => setV8Flag('--heap-growing-percent=50');

/**
 * Keeps the solver fast over a long run. V8 may compile its loop in mid-call, without its constants, and then never
 * compile it properly again, which halves its speed. Call this once the words are read, as other long loops need that.
 */
export const compileWholeFunctions = () => setV8Flag('--no-use-osr');
