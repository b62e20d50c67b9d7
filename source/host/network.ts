// What the game needs of the network. The code behind it is loaded only when somebody hosts or joins.

import {type Fault, PlayerError} from '../core/faults.ts';
import type {Connection} from '../protocol/connection.ts';
import type {RoomAddress} from '../protocol/invite.ts';
import type {Invite, RoomPlan} from '../protocol/room.ts';
import type {Describe} from '../protocol/wire.ts';
import type {Dealer} from './room/deal.ts';
import type {RoomAccess} from './room/record.ts';
import type {Room} from './room/room.ts';
import type {Credentials, SshEntrance} from './room/state.ts';

/** Where to listen. `listen` is null for every interface. With no port it is the usual one, or the next free. */
export type Place = {listen: string | null; port?: number};

/** Whether a room serves the page, which it does unless told not to, and the URL that leads to it if not its own. */
export type PageChoice = {web?: boolean; webUrl?: string};

/** Where a room is to listen, and under what invite. With no secret, it gets a new one. */
export type ListenRequest = Place & PageChoice & Partial<RoomAccess>;

/** A listening socket, which lets nobody in until it is given its room. */
export type RoomListener = {
	record: RoomAccess;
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

export type SshListener = SshEntrance & {close(): Promise<void>};

export type Guest = Omit<Credentials, 'run'>;

/** A guest's connection to a room that has let them in. It redials when the line drops. */
export type Dialled = {connection: Connection; close(expectedBack: boolean): Promise<void>};

/** A room that does not exist yet. `server` is that server's URL, tidied. */
export type NewAddress = RoomAddress & {server: string};

export type Network = {
	secretText(): string;
	/** Deals the rounds of a room in this program, without holding up its guests. */
	dealer?: Dealer;
	listen(request: ListenRequest): Promise<RoomListener>;
	listenSsh(place: Place, rooms: SshRooms): Promise<SshListener>;
	/** These two read an address, and dial nothing. They throw a `BadInvite`. */
	readInvite(text: string): RoomAddress;
	addressOn(server: string): NewAddress;
	dial(address: RoomAddress, guest: Guest): Promise<Dialled>;
	/** Opens a room on a server, with this guest as its leader. */
	open(address: NewAddress, leader: Guest, plan: RoomPlan): Promise<Dialled>;
};

export class BadInvite extends PlayerError {}

/** An SSH guest's seat, and the code that gives it back. */
export type SshSeat = {connection: Connection; code: string};

/** A guest who has nothing but a terminal, at the far end of a line. All of it is theirs to forge. */
export type SshGuest = {
	/** Those of their environment that say what the terminal can show. */
	variables: Readonly<Record<string, string>>;
	window(): {columns: number; rows: number};
	write(text: string): void;
	/** Takes a new seat under a name, or an old one by its code. Rejects with a `PlayerError`. */
	sit(nameOrCode: string): Promise<SshSeat>;
	/** Ends their session. With no reason, that is their own choice. */
	hangUp(reason?: Fault): void;
};

/** What is shown to one SSH guest. */
export type SshScreen = {
	bytes(chunk: Buffer): void;
	resized(): void;
	/** Gives the terminal back. It is called once, and nothing is called after it. */
	close(reason?: Fault): void;
};

/** What an SSH port needs of the interface: a screen for each guest, and words for those who get none. */
export type SshScreens = {open(guest: SshGuest): SshScreen; describe: Describe};

/** Whether text is a seat code: nine digits. A few more or fewer are a typo, which must not become a public name. */
export const looksLikeSeatCode = (text: string) => /^[\s-]*(\d[\s-]*){7,}$/.test(text);
