import {type Board, MAX_SIDE} from '../core/board/board.ts';
import {isSingleRow, parseBoard} from '../core/board/notation.ts';
import {bareQFor, type Scoring} from '../core/solver/scoring.ts';
import {notationFaultText} from '../ui/text/faults.ts';
import {UsageError} from './exit.ts';

/** Finds boards in lines: one a line, or a grid of short lines up to a blank one. */
export class BoardReader {
	readonly #scoring: Scoring;
	#line = 0;
	#rows: string[] = [];

	constructor(scoring: Scoring) {
		this.#scoring = scoring;
	}

	*read(lines: readonly (string | null)[]): Generator<Board> {
		for (const line of lines) {
			this.#line++;
			if (line === null) throw this.#refusal(this.#line, notationFaultText({code: 'too-long'}));
			const blank = line.trim() === '';
			if (!blank && isSingleRow(line)) {
				if (this.#rows.push(line) <= MAX_SIDE) continue;
				throw this.#refusal(this.#line - MAX_SIDE, `it has over ${MAX_SIDE} rows; put a blank line between grids`);
			}
			const rows = this.#rows.splice(0);
			if (rows.length > 0) yield this.#parse(rows.join('\n'), this.#line - rows.length);
			if (!blank) yield this.#parse(line, this.#line);
		}
	}

	#parse(text: string, line: number): Board {
		const board = parseBoard(text, bareQFor(this.#scoring));
		if (!board.ok) throw this.#refusal(line, notationFaultText(board.fault));
		return board.value;
	}

	#refusal(line: number, reason: string): UsageError {
		return new UsageError(`Cannot read the board at line ${line}: ${reason}.`);
	}
}
