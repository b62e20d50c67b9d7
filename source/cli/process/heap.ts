/** Earlier ones stay under 160 MB by themselves. A later V8 that did not know the flag would complain over the screen. */
const NODES_THAT_NEED_IT = [23, 24, 25, 26];

/**
 * Frames make much short-lived garbage and little else, yet V8 would answer by growing its young generation
 * by a hundred megabytes. Call this once the screen is up: a changed flag slows the loading of Node's own modules.
 */
export async function keepHeapSmall(): Promise<void> {
	if (!NODES_THAT_NEED_IT.includes(Number.parseInt(process.versions.node, 10))) return;
	(await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}

/** On a machine with much memory, V8 would let a server's heap grow to four times what is in use before clearing it. */
export async function collectSooner(): Promise<void> {
	if (Number.parseInt(process.versions.node, 10) > NODES_THAT_NEED_IT.at(-1)!) return;
	(await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}
