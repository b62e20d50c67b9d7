import {readFileSync, writeFileSync} from 'node:fs';

/** A file under dictionary/data. */
export const locate = (name: string): URL => new URL(`../data/${name}`, import.meta.url);

/** The lines of a file under dictionary/data, without blank lines and `#` comments. */
export function readLines(name: string): string[] {
	return readFileSync(locate(name), 'utf8')
		.split('\n')
		.map(line => line.trim())
		.filter(line => line !== '' && !line.startsWith('#'));
}

/** Each English word's level, in the order of words.txt. */
export function readLevels(): Map<string, number> {
	const [words, levels] = [readLines('words.txt'), readLines('levels.txt')];
	if (levels.length !== words.length) throw new Error('levels.txt must have one line for each line of words.txt.');
	return new Map(words.map((word, line) => [word, Number(levels[line])]));
}

export function writeData(name: string, content: string | Uint8Array): void {
	writeFileSync(locate(name), content);
}

export function joinLines(lines: readonly (string | number)[]): string {
	return `${lines.join('\n')}\n`;
}
