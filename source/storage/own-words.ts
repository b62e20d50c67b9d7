import {join} from 'node:path';
import * as v from 'valibot';
import {isLetters} from '../core/words/letters.ts';
import {word} from '../protocol/schemas/fields.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf} from './files/format.ts';
import {type Notify, storedFile} from './files/stored-file.ts';
import {OWN_WORDS_FILE} from './home.ts';

const OWN_WORDS = formatOf<string[]>()({
	what: 'own-words',
	migrations: [],
	schema: v.array(v.pipe(word, v.check(isLetters))),
	entries: {'*': 'word'},
	empty: [],
	backend: jsonBackend,
});

export const openOwnWords = (home: string, notify: Notify) => storedFile(join(home, OWN_WORDS_FILE), OWN_WORDS, notify);
