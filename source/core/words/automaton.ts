// Compresses a trie into a DAWG, in which words that end alike share nodes, and stores it as bytes. Three million words
// fit in under a million nodes. A row is the children of one node.

import {cached} from '../cache.ts';
import {countsOf} from '../lists.ts';
import {childCount, NODE_SIZE} from './lexicon.ts';

/** Merges equal rows of children, in place: every pointer to one then leads to the first such row. */
function mergeEqualRows(nodes: Int32Array): void {
	const firstLike = new Map<string, number>();
	function merge(node: number): void {
		const first = nodes[node + 1]!;
		const end = first + NODE_SIZE * childCount(nodes[node]!);
		for (let child = first; child < end; child += NODE_SIZE) merge(child);
		nodes[node + 1] = cached(firstLike, nodes.subarray(first, end).join(), () => first);
	}
	merge(0);
}

/** Copies the reachable nodes breadth first, so that a row met for the first time is always the next in the array. */
function layOutInOrder(nodes: Int32Array): number[] {
	const laid = [...nodes.subarray(0, NODE_SIZE)];
	const placeOf = new Map<number, number>();
	for (let node = 0; node < laid.length; node += NODE_SIZE) {
		const [first, size] = [laid[node + 1]!, NODE_SIZE * childCount(laid[node]!)];
		const append = () => laid.push(...nodes.subarray(first, first + size)) - size;
		laid[node + 1] = size > 0 ? cached(placeOf, first, append) : 0;
	}
	return laid;
}

/** Each value once, the most used first, so that those get the shortest numbers. */
const byUse = (values: readonly number[]) => [...countsOf(values)].sort((a, b) => b[1] - a[1]).map(([value]) => value);

const placesIn = (values: readonly number[]) => new Map(values.map((value, place) => [value, place]));

/**
 * Writes a trie as varints: four counts; a table of flags, and one of the rows that are pointed to again; each node's
 * place in the flag table; and then for each node with children, 0 for the next new row, or else its row's place in the
 * row table plus 1. It overwrites `trie`.
 */
export function writeAutomaton(trie: Int32Array): Uint8Array {
	mergeEqualRows(trie);
	const nodes = layOutInOrder(trie);
	const flags = nodes.filter((_, index) => index % NODE_SIZE === 0);
	let next = NODE_SIZE;
	const rows = flags.flatMap((each, node) => {
		const first = nodes[NODE_SIZE * node + 1]!;
		if (first !== next) return first === 0 ? [] : [first / NODE_SIZE];
		next += NODE_SIZE * childCount(each);
		return [0];
	});
	const [flagTable, rowTable] = [byUse(flags), byUse(rows.filter(row => row > 0))];
	const [flagPlaces, rowPlaces] = [placesIn(flagTable), placesIn(rowTable)];
	const numbers = [
		[flags.length, flagTable.length, rowTable.length, rows.length],
		flagTable,
		rowTable,
		flags.map(each => flagPlaces.get(each)!),
		rows.map(row => (row === 0 ? 0 : rowPlaces.get(row)! + 1)),
	];
	const bytes: number[] = [];
	for (const number of numbers.flat()) {
		let rest = number >>> 0;
		for (; rest >= 128; rest >>>= 7) bytes.push(128 | (rest & 127));
		bytes.push(rest);
	}
	return Uint8Array.from(bytes);
}

/** Fills `into` with varints, and gives the position after the last. */
function readNumbers(bytes: Uint8Array, from: number, into: Int32Array): number {
	let position = from;
	for (let index = 0; index < into.length; index++) {
		let byte = bytes[position++]!;
		let number = byte & 127;
		for (let shift = 7; byte >= 128; shift += 7) {
			byte = bytes[position++]!;
			number |= (byte & 127) << shift;
		}
		into[index] = number;
	}
	return position;
}

export function readAutomaton(bytes: Uint8Array): Int32Array {
	let position = 0;
	function read(count: number): Int32Array {
		const numbers = new Int32Array(count);
		position = readNumbers(bytes, position, numbers);
		return numbers;
	}
	const [count, flagCount, rowCount, parents] = read(4);
	const [flagTable, rowTable, flags] = [read(flagCount!), read(rowCount!), read(count!)];
	const rows = read(parents!);
	const sizes = flagTable.map(each => NODE_SIZE * childCount(each));
	const nodes = new Int32Array(NODE_SIZE * count!);
	for (let node = 0, parent = 0, next = NODE_SIZE; node < flags.length; node++) {
		const size = sizes[flags[node]!]!;
		nodes[NODE_SIZE * node] = flagTable[flags[node]!]!;
		if (size === 0) continue;
		const row = rows[parent++]!;
		nodes[NODE_SIZE * node + 1] = row === 0 ? next : NODE_SIZE * rowTable[row - 1]!;
		if (row === 0) next += size;
	}
	return nodes;
}
