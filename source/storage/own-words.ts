import * as v from 'valibot';
import {isSpelling} from '../core/words/letters.ts';
import type {Notify} from '../host/notices.ts';
import {word} from '../protocol/schemas/fields.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf} from './files/format.ts';
import {storedFile} from './files/stored-file.ts';
import {ownWordsPath} from './home.ts';

const OWN_WORDS = formatOf<string[]>()({
	what: 'own-words',
	migrations: [],
	schema: v.array(v.pipe(word, v.check(isSpelling))),
	entries: {'*': 'word'},
	empty: [],
	backend: jsonBackend,
});

export const openOwnWords = (home: string, language: string, notify: Notify) =>
	storedFile(ownWordsPath(home, language), OWN_WORDS, notify);
