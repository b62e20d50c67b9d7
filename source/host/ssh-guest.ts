import type {Connection} from '../protocol/connection.ts';

/** `code` is what gives this seat back. */
export type SshSeat = {connection: Connection; code: string};

/** A guest who has nothing but a terminal, at the far end of a line. All of it is theirs to forge. */
export type SshGuest = {
	/** Those of their environment that say what the terminal can show. */
	variables: Readonly<Record<string, string>>;
	window(): {columns: number; rows: number};
	write(text: string): void;
	/** Takes a new seat under a name, or an old one by its code. Rejects with a `PlayerError`. */
	sit(nameOrCode: string): Promise<SshSeat>;
	/** With no reason, it is their own choice. */
	hangUp(reason?: string): void;
};

/** What is shown to one SSH guest. */
export type SshScreen = {
	bytes(chunk: Buffer): void;
	resized(): void;
	/** Gives the terminal back. It is called once, and nothing is called after it. */
	close(reason?: string): void;
};

export type OpenSshScreen = (guest: SshGuest) => SshScreen;

/** Nine digits, in any grouping. A few more or fewer are a code mistyped, which must not become a public name. */
export const looksLikeSeatCode = (text: string) => /^[\s-]*(\d[\s-]*){7,}$/.test(text);
