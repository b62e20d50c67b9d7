// What the game needs of the network. The code behind it is loaded only when somebody hosts or joins.

import {PlayerError} from '../core/result.ts';
import type {Connection} from './connection.ts';
import type {DoorRecord} from './room/record.ts';
import type {Knock, Room} from './room/room.ts';
import type {Invite} from './room/room-view.ts';

/** Where to listen. With no port it is the usual one or the next that is free, and with no secret a new one. */
export type DoorRequest = {listen: string | null; port?: number; secret?: string; address?: string};

/** A listening socket, which lets nobody in until it is given its room. */
export type Door = {record: DoorRecord; invites: readonly Invite[]; serve(room: Room): void; close(): Promise<void>};

export type RoomAddress = {url: string; secret: string};

export type Network = {
	secretText(): string;
	listen(request: DoorRequest): Promise<Door>;
	/** Dials nothing. Throws a `BadInvite`. */
	readInvite(text: string): RoomAddress;
	/** Resolves once the room has let the guest in. From then on the connection mends itself. */
	dial(
		address: RoomAddress,
		guest: Omit<Knock, 'run'>,
	): Promise<{connection: Connection; close(expectedBack: boolean): Promise<void>}>;
};

export class BadInvite extends PlayerError {}
