const LAST_MEASURED_NODE = 24;

/**
 * Frames make much short-lived garbage and little else, yet V8 would answer by growing its young generation
 * by tens of megabytes. Call this once the screen is up: a changed flag slows the loading of Node's own modules.
 */
export async function keepHeapSmall(): Promise<void> {
	// A V8 that did not know the flag would print a complaint over the screen.
	if (Number.parseInt(process.versions.node, 10) > LAST_MEASURED_NODE) return;
	(await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}
