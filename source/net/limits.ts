/** It rises with any change to a message. Two releases that differ in it refuse each other. */
export const PROTOCOL = 1;

// docs/rooms.md states each of these.
export const NET_LIMITS = {
	guestMessageBytes: 4096,
	hostMessageBytes: 8 * 2 ** 20,
	connections: 256,
	/** From one address, and not yet let in. A whole class may share an address. */
	strangersPerAddress: 64,
	helloMs: 5000,
	/** A guest's messages beyond this rate wait their turn. */
	messages: {burst: 200, perSecond: 50},
	/** A command that deals a board or scores a round counts as this many. */
	heavyCommand: 50,
	/** A guest has no more than this on their way, and one with twice as many waiting is cut off. */
	unanswered: 32,
	/** A guest cuts off a host that sends more than this. */
	hostMessages: {burst: 2000, perSecond: 200},
	wrongSecrets: {burst: 5, perSecond: 0.5},
	pingMs: 1500,
	silenceMs: 5000,
	congestedBytes: 64 * 1024,
	queuedBytes: 16 * 2 ** 20,
	dialMs: 4000,
	redialMs: 10 * 60_000,
	/** The last messages get this long to leave. */
	goodbyeMs: 1000,
	/** The matches that a guest records in one stay. */
	results: 200,
} as const;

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
	strangersPerAddress: 50,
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
