import * as v from 'valibot';
import type {GameRecord} from '../../core/records/history.ts';
import {gameRecord} from '../../protocol/schemas/records.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, unchanged} from '../files/format.ts';

export const HISTORY = formatOf<GameRecord[]>()({
	what: 'game history',
	// A file of version 1 was the whole history, and a later one is a part of it. From 3, it has a puzzle's
	// answers and the added words that applied.
	migrations: [unchanged, unchanged],
	schema: v.array(gameRecord),
	entries: {'*': index => `game ${Number(index) + 1}`},
	empty: [],
	backend: jsonBackend,
});
