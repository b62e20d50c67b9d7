import * as v from 'valibot';
import type {GameRecord} from '../../core/profile/history.ts';
import {gameRecord} from '../../host/schemas/records.ts';
import {jsonBackend} from '../file-backend.ts';
import type {Format} from '../format.ts';

/** A file of version 1 was the whole history. One of version 2 is a part of it, whose records may hold more. */
const asOnePart = (records: unknown) => records;

export const HISTORY: Format<GameRecord[]> = {
	what: 'game history',
	migrations: [asOnePart],
	schema: v.array(gameRecord),
	entries: {'*': index => `game ${Number(index) + 1}`},
	empty: [],
	backend: jsonBackend,
};
