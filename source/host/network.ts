// What the game needs of the network. The code behind it is loaded only when somebody hosts or joins.

import {PlayerError} from '../core/result.ts';
import type {Connection} from '../protocol/connection.ts';
import type {RoomAddress} from '../protocol/invite.ts';
import type {Invite, RoomPlan} from '../protocol/room.ts';
import type {DoorRecord} from './room/record.ts';
import type {Room} from './room/room.ts';
import type {Credentials, SshEntrance} from './room/state.ts';

/** `listen` is null for every interface. With no port it is the usual one, or the next that is free. */
export type Place = {listen: string | null; port?: number};

/** With no secret, there is a new one. */
export type DoorRequest = Place & Partial<DoorRecord>;

/** A listening socket, which lets nobody in until it is given its room. */
export type Door = {
	record: DoorRecord;
	port: number;
	invites: readonly Invite[];
	serve(room: Room): void;
	close(): Promise<void>;
};

/** The rooms behind an SSH port. */
export type SshRooms = {
	find(secret: string): Promise<Room | undefined>;
	/** Whether their secrets are short enough that guessing must be slowed down. */
	guessable: boolean;
	report?(event: string): void;
};

export type SshDoor = SshEntrance & {close(): Promise<void>};

export type Guest = Omit<Credentials, 'run'>;

/** Once the room has let the guest in, the connection mends itself. */
export type Dialled = {connection: Connection; close(expectedBack: boolean): Promise<void>};

/** A room that does not exist yet. `server` is that server's URL, tidied. */
export type NewAddress = RoomAddress & {server: string};

export type Network = {
	secretText(): string;
	listen(request: DoorRequest): Promise<Door>;
	listenSsh(place: Place, rooms: SshRooms): Promise<SshDoor>;
	/** Neither of these dials anything. They throw a `BadInvite`. */
	readInvite(text: string): RoomAddress;
	addressOn(server: string): NewAddress;
	dial(address: RoomAddress, guest: Guest): Promise<Dialled>;
	/** Opens a room on a server, with this guest as its leader. */
	open(address: NewAddress, leader: Guest, plan: RoomPlan): Promise<Dialled>;
};

export class BadInvite extends PlayerError {}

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
