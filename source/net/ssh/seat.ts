import {createHmac, randomInt, randomUUID} from 'node:crypto';
import {setTimeout as sleep} from 'node:timers/promises';
import {PlayerError} from '../../core/result.ts';
import type {MemberLine, Room} from '../../host/room/room.ts';
import {looksLikeSeatCode, type SshSeat} from '../../host/ssh-guest.ts';
import {localLine} from '../../protocol/connection.ts';
import {ADMISSION_FAULT_TEXT} from '../fault-text.ts';
import {SSH_LIMITS} from '../limits.ts';

const CODE_DIGITS = 9;

export class WrongCode extends PlayerError {}

/**
 * A guest over SSH has no file to keep a token in, so theirs follows from a code that they can type. The host key goes
 * into it, so that codes can be tried only here, where that is slow.
 */
export async function takeSeat(typed: string, room: Room, hostKey: string): Promise<SshSeat & {line: MemberLine}> {
	const isBack = looksLikeSeatCode(typed);
	const digits = isBack ? typed.replace(/\D/g, '') : String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
	const token = createHmac('sha256', hostKey).update(`${room.record.door.secret} ${digits}`).digest('hex');
	if (isBack && !room.knows(token)) {
		await sleep(SSH_LIMITS.wrongCodeMs);
		throw new WrongCode('No seat here has that code. Check it, or type a name for a new seat.');
	}
	const line = room.admit({name: typed, token, run: randomUUID()});
	if (!line.ok) throw new PlayerError(ADMISSION_FAULT_TEXT[line.fault]);
	const {connection, port} = localLine();
	line.value.begin(port);
	return {connection, code: digits.match(/.{3}/g)!.join('-'), line: line.value};
}
