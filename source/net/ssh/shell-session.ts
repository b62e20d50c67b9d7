import {createHmac, randomInt, randomUUID} from 'node:crypto';
import {setTimeout as sleep} from 'node:timers/promises';
import type {ServerChannel} from 'ssh2';
import {type Fault, faultOf, PlayerError} from '../../core/faults.ts';
import {looksLikeSeatCode, type SshGuest, type SshScreen, type SshScreens, type SshSeat} from '../../host/network.ts';
import type {MemberLine, Room} from '../../host/room/room.ts';
import {localLine} from '../../protocol/connection.ts';
import {SSH_LIMITS} from '../limits.ts';
import {afterListeningFor} from '../timers.ts';

const CODE_DIGITS = 9;

/**
 * Seats a guest over SSH. They have no file to keep a token in, so theirs follows from a code that they can type. The
 * host key goes into it, so that codes can be tried only here, where that is slow.
 */
export async function takeSeat(typed: string, room: Room, hostKey: string): Promise<SshSeat & {line: MemberLine}> {
	const isBack = looksLikeSeatCode(typed);
	const digits = isBack ? typed.replace(/\D/g, '') : String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
	const token = createHmac('sha256', hostKey).update(`${room.record.door.secret} ${digits}`).digest('hex');
	if (isBack && !room.knows(token)) {
		await sleep(SSH_LIMITS.wrongCodeMs);
		throw new PlayerError({code: 'wrong-seat-code'});
	}
	const line = room.admit({name: typed, token, run: randomUUID()});
	if (!line.ok) throw new PlayerError({code: line.fault});
	const {connection, end} = localLine();
	line.value.begin(end);
	return {connection, code: digits.replace(/...(?!$)/g, '$&-'), line: line.value};
}

export type ShellSessionParts = {
	/** The guest's room. It is asked for again on taking a seat, since a server may have put it away meanwhile. */
	findRoom(): Promise<Room | undefined>;
	hostKey: string;
	screens: SshScreens;
	/** Closes the connection: at once, or when the last words have had time to leave. */
	disconnect(atOnce: boolean): void;
	/** What the socket has not yet been able to send. */
	queuedBytes(): number;
};

/** One guest's time on an SSH channel, from the first screen until it closes. */
export class ShellSession {
	readonly #channel: ServerChannel;
	readonly #parts: ShellSessionParts;
	readonly #screen: SshScreen;
	readonly #cancelNameTimer = afterListeningFor(SSH_LIMITS.nameMs, () => this.end({code: 'no-name'}));
	#resizeTimer: NodeJS.Timeout | undefined;
	#line: MemberLine | undefined;
	#wrongCodes = 0;
	#warnedOf: string | undefined;
	#ended = false;

	constructor(channel: ServerChannel, terminal: Pick<SshGuest, 'variables' | 'window'>, parts: ShellSessionParts) {
		this.#channel = channel;
		this.#parts = parts;
		this.#screen = parts.screens.open({
			...terminal,
			write: text => this.#write(text),
			sit: typed => this.#sit(typed),
			hangUp: reason => this.end(reason),
		});
		channel.on('data', (chunk: Buffer) => this.#ended || this.#screen.bytes(chunk));
		channel.once('close', () => this.end({code: 'line-closed'}));
	}

	/** Tells the screen of a new size. Each redraws everything, so a run of them is taken as one. */
	resized(): void {
		if (this.#ended) return;
		this.#resizeTimer ??= setTimeout(() => {
			this.#resizeTimer = undefined;
			this.#screen.resized();
		}, SSH_LIMITS.resizeMs);
	}

	/** Ends the session. With no reason, that is the guest's own choice. */
	end(reason?: Fault): void {
		if (this.#ended) return;
		this.#ended = true;
		this.#cancelNameTimer();
		clearTimeout(this.#resizeTimer);
		this.#screen.close(reason);
		this.#line?.end(reason === undefined);
		this.#channel.exit(0);
		this.#channel.end();
		this.#parts.disconnect(false);
	}

	#write(text: string): void {
		if (this.#channel.writableLength + this.#parts.queuedBytes() > SSH_LIMITS.queuedBytes) this.#parts.disconnect(true);
		else if (this.#channel.writable) this.#channel.write(text);
	}

	async #sit(typed: string): Promise<SshSeat> {
		const room = await this.#parts.findRoom();
		if (!room || this.#ended) throw new PlayerError({code: 'room-closed'});
		const absentee = room.absenteeCalled(typed);
		if (absentee !== undefined && absentee !== this.#warnedOf) {
			this.#warnedOf = absentee;
			throw new PlayerError({code: 'namesake-away', name: absentee});
		}
		try {
			const {line, ...seat} = await takeSeat(typed, room, this.#parts.hostKey);
			this.#cancelNameTimer();
			this.#line = line;
			if (this.#ended) line.end(false);
			return seat;
		} catch (error) {
			if (faultOf(error).code === 'wrong-seat-code' && ++this.#wrongCodes >= SSH_LIMITS.wrongCodes)
				this.end({code: 'wrong-seat-codes'});
			throw error;
		}
	}
}
