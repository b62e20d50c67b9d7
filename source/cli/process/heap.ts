const NODE = Number.parseInt(process.versions.node, 10);
/** The latest Node known to have these V8 flags. One that lacked them would complain over the screen. */
const LATEST_NODE = 26;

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
export async function stopYoungGrowth(): Promise<void> {
	if (NODE > LATEST_NODE) return;
	isGrowthStopped = true;
	(await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}

/** Call this once a thread has started, since V8 then puts that flag back. */
export const afterNewThread = () => isGrowthStopped && stopYoungGrowth();

/** On a machine with much memory, V8 would let a server's heap grow to four times what is in use before clearing it. */
export async function collectSooner(): Promise<void> {
	if (NODE > LATEST_NODE) return;
	(await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}

/**
 * Keeps the solver fast over a long run. V8 may compile its loop in mid-call, without its constants, and then never
 * compile it properly again, which halves its speed. Call this once the words are read, as other long loops need that.
 */
export async function compileWholeFunctions(): Promise<void> {
	if (NODE > LATEST_NODE) return;
	(await import('node:v8')).setFlagsFromString('--no-use-osr');
}
