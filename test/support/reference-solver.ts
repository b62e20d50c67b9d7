/** The plainest solver there is, sharing no code with the game's: sets of strings and a recursive search. */
export function referenceSolver(words) {
	const known = new Set(words);
	const prefixes = new Set();
	for (const word of words) for (let length = 1; length <= word.length; length++) prefixes.add(word.slice(0, length));

	return ({rows, columns, tiles}, minLength) => {
		const found = new Set();
		function visit(row, column, before, used) {
			const cell = row * columns + column;
			if (row < 0 || column < 0 || row >= rows || column >= columns || used.includes(cell)) return;
			const text = before + tiles[cell];
			if (!prefixes.has(text)) return;
			if (known.has(text) && text.length >= minLength) found.add(text);
			const now = [...used, cell];
			for (const down of [-1, 0, 1]) for (const across of [-1, 0, 1]) visit(row + down, column + across, text, now);
		}
		for (let cell = 0; cell < tiles.length; cell++) visit(Math.floor(cell / columns), cell % columns, '', []);
		return [...found].sort();
	};
}
