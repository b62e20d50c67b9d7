import {type Board, MAX_SIDE} from '../core/board/board.ts';
import {type BareQ, isSingleRow, parseBoard} from '../core/board/notation.ts';
import {bareQFor} from '../core/solver/scoring.ts';
import type {WordRules} from '../core/solver/solve.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import {notationFaultText} from '../ui/text/faults.ts';
import {UsageError} from './exit.ts';

/** Finds boards in lines: one a line, or a grid of short lines up to a blank one. */
export class BoardReader {
	readonly #bareQ: BareQ;
	readonly #language: Language;
	#line = 0;
	#rows: string[] = [];

	constructor({scoring, language = ENGLISH}: WordRules) {
		this.#bareQ = bareQFor(scoring, language);
		this.#language = language;
	}

	*read(lines: readonly (string | null)[]): Generator<Board> {
		for (const line of lines) {
			this.#line++;
			if (line === null) throw this.#refusal(this.#line, notationFaultText({code: 'too-long'}));
			const blank = line.trim() === '';
			if (!blank && isSingleRow(line, this.#language)) {
				if (this.#rows.push(line) <= MAX_SIDE) continue;
				throw this.#refusal(this.#line - MAX_SIDE, `it has over ${MAX_SIDE} rows; put a blank line between grids`);
			}
			const rows = this.#rows.splice(0);
			if (rows.length > 0) yield this.#parse(rows.join('\n'), this.#line - rows.length);
			if (!blank) yield this.#parse(line, this.#line);
		}
	}

	#parse(text: string, line: number): Board {
		const board = parseBoard(text, this.#bareQ, this.#language);
		if (!board.ok) throw this.#refusal(line, notationFaultText(board.fault));
		return board.value;
	}

	#refusal(line: number, reason: string): UsageError {
		return new UsageError(`Cannot read the board at line ${line}: ${reason}.`);
	}
}
