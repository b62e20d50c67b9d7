import {type Board, MAX_SIDE} from '../../core/board/board.ts';
import {
	beginsJson,
	isSingleRow,
	longestNotation,
	parseBoard,
	plainFormIn,
	shapeFault,
	statedShape,
} from '../../core/board/notation.ts';
import {bareQFor, type WordRules} from '../../core/solver/scoring.ts';
import {notationFaultText} from '../../ui/text/faults.ts';
import {say} from '../locale.ts';
import {UsageError} from '../process/exit.ts';
import type {StreamedBoard} from './printer.ts';

const refusal = (line: number, reason: string) => new UsageError(say.solveCommand.badBoard({line, reason}));
const depthOf = (text: string) => text.split(/[[{]/).length - text.split(/[\]}]/).length;

const isWholeJson = (rows: readonly string[]) => beginsJson(rows[0] ?? '') && depthOf(rows.join('')) <= 0;

/** How many letters a line has, if they stand apart as in a grid. */
const spacedLetters = (line: string) =>
	/^\s*(\S{1,2}[\s,]+)+\S{1,2}\s*$/.test(line) && !line.includes('/') ? line.trim().split(/[\s,]+/).length : 0;

/** Finds boards in lines: one a line, a grid of short lines up to a blank one, or JSON over any lines. */
export class BoardReader {
	readonly #rules: WordRules;
	readonly #note: (text: string) => void;
	readonly #plainForm;
	#line = 0;
	/** The lines so far of the grid or the array that is being read. */
	#rows: string[] = [];
	#startsAt = 0;
	/** How many lines in a row have had the same number of spaced letters, and that number. */
	#run = {width: 0, lines: 0};

	constructor(rules: WordRules, note: (text: string) => void) {
		this.#rules = rules;
		this.#note = note;
		this.#plainForm = plainFormIn(rules.language, bareQFor(rules.scoring, rules.language));
	}

	*read(lines: readonly (string | null)[]): Generator<StreamedBoard> {
		for (const line of lines) {
			this.#line++;
			if (line === null) throw refusal(this.#line, notationFaultText(say, {code: 'too-long'}));
			const plain = this.#rows.length === 0 && this.#plainForm.printed(line);
			if (plain) {
				this.#watchForLargeGrid(0);
				yield plain;
				continue;
			}
			if (this.#rows.length > 0 && this.#continues(line)) {
				if (line.trim() !== '') this.#rows.push(line);
				if (isWholeJson(this.#rows)) yield* this.#flush();
				continue;
			}
			if (this.#rows.length > 0) yield* this.#flush();
			const isWhole = line.trim() !== '' && !this.#opens(line);
			this.#watchForLargeGrid(isWhole ? spacedLetters(line) : 0);
			if (isWhole) yield this.#parse(line, this.#line);
		}
	}

	*end(): Generator<Board> {
		if (this.#rows.length > 0) yield* this.#flush();
		this.#watchForLargeGrid(0);
	}

	#opens(line: string): boolean {
		const stated = statedShape(line);
		const fault = stated && shapeFault(stated);
		if (fault) throw refusal(this.#line, notationFaultText(say, fault));
		const opens = beginsJson(line)
			? depthOf(line) > 0
			: stated !== undefined || isSingleRow(line, this.#rules.language);
		if (opens) [this.#rows, this.#startsAt] = [[line], this.#line];
		return opens;
	}

	#continues(line: string): boolean {
		const [first = ''] = this.#rows;
		if (beginsJson(first)) return this.#rows.join('\n').length <= longestNotation(first);
		const rows = this.#rows.length - (statedShape(first) ? 1 : 0);
		// Whatever follows a size is its board, even after a blank line.
		if (rows === 0) return true;
		if (line.trim() === '' || statedShape(line) || beginsJson(line) || !isSingleRow(line, this.#rules.language))
			return false;
		if (rows === MAX_SIDE) throw refusal(this.#startsAt, say.solveCommand.tooManyRows({max: MAX_SIDE}));
		return true;
	}

	*#flush(): Generator<Board> {
		yield this.#parse(this.#rows.splice(0).join('\n'), this.#startsAt);
	}

	/** Warns of input such as nine lines of nine letters, which are read as nine boards but may have been meant as one. */
	#watchForLargeGrid(width: number): void {
		const run = this.#run;
		if (width !== run.width && run.width > 0 && run.lines === run.width)
			this.#note(say.solveCommand.largeGrid({count: run.width, side: Math.sqrt(run.width), max: MAX_SIDE}));
		if (width !== run.width) this.#run = {width, lines: 0};
		this.#run.lines++;
	}

	#parse(text: string, line: number): Board {
		const board = parseBoard(text, bareQFor(this.#rules.scoring, this.#rules.language), this.#rules.language);
		if (!board.ok) throw refusal(line, notationFaultText(say, board.fault));
		return board.value;
	}
}
