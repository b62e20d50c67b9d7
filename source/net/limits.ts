// docs/server.md states each of these.
export const SERVER_DOOR_LIMITS = {
	connections: 10_000,
	wrongKeys: {burst: 5, perSecond: 0.1},
	wrongKeyMs: 1000,
	publicOpenings: {burst: 10, perSecond: 1 / 60},
} as const;

// docs/rooms.md states each of these.
export const SSH_LIMITS = {
	connections: 100,
	pendingPerAddress: 50,
	/** From connecting to the first screen. It leaves time to check the host key. */
	loginMs: 60_000,
	nameMs: 120_000,
	wrongCodes: 5,
	wrongCodeMs: 1000,
	window: {columns: 250, rows: 80},
	resizeMs: 100,
	/** Beyond this rate, the socket is not read. */
	bytes: {burst: 64 * 1024, perSecond: 16 * 1024},
	keyExchanges: {burst: 5, perSecond: 1 / 60},
	queuedBytes: 2 ** 20,
	keepAlive: {everyMs: 5000, misses: 3},
} as const;
