import {NET_LIMITS} from './limits.ts';
import {type Command, isSameTurn} from './messages.ts';

type Numbered = Command & {number: number};

/**
 * A guest's messages, kept until their round is over. Whatever the host has not answered, or has lost by being killed
 * since, is sent again, and the front end hears each reply once.
 */
export class Outbox {
	#kept: Numbered[] = [];
	/** The number of the last reply that the front end has had. */
	#answered = 0;
	#unsent: Numbered[] = [];
	#onTheWay = 0;

	add(message: Numbered): void {
		const isOld = (kept: Numbered) =>
			kept.number <= this.#answered && (kept.type !== 'act' || (message.type === 'act' && !isSameTurn(kept, message)));
		this.#kept = [...this.#kept.filter(kept => !isOld(kept)), message];
		this.#unsent.push(message);
	}

	/** On a new socket, whose host has carried out the messages up to `received`. */
	rewind(received: number): void {
		this.#unsent = this.#kept.filter(({number}) => number > Math.min(received, this.#answered));
		this.#onTheWay = 0;
	}

	/** The messages that may go now. */
	take(): Numbered[] {
		const due = this.#unsent.splice(0, NET_LIMITS.unanswered - this.#onTheWay);
		this.#onTheWay += due.length;
		return due;
	}

	/** Notes a reply, and says whether it is news. */
	answer(number: number): boolean {
		this.#onTheWay = Math.max(0, this.#onTheWay - 1);
		const isNews = number > this.#answered;
		if (isNews) this.#answered = number;
		return isNews;
	}
}
