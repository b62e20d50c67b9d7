// Holds the source to the catalogue. The screens and plain mode are also played in a pseudo-locale, in their own tests.
import {readdirSync, readFileSync} from 'node:fs';
import ts from 'typescript';
import {expect, it} from 'vitest';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {MESSAGES, PSEUDO_CATALOGUE, strayWords} from '../support/pseudo-locale.ts';

const SOURCES = readdirSync('source', {recursive: true, encoding: 'utf8'})
	.map(path => path.replaceAll('\\', '/'))
	.filter(path => /\.tsx?$/.test(path) && !/^(build|ui\/messages)\//.test(path))
	.map(path => ({path, text: readFileSync(`source/${path}`, 'utf8')}));

/** What reads like English and is no phrase: a programmer's error, a line of a server's log, or a seed's label. */
const NOT_PHRASES = /^(Error|SyntaxError|RangeError|log|report|seededRandom)$/;

function proseIn({path, text}) {
	const found = [];
	function visit(node) {
		const callee = ts.isCallOrNewExpression(node) && node.expression.getText().split('.').at(-1);
		const isClass = ts.isJsxAttribute(node) && node.name.getText() === 'className';
		if (ts.isImportDeclaration(node) || isClass || NOT_PHRASES.test(callee)) return;
		const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
		const isProse = ts.isJsxText(node)
			? /[a-z]{2}/i.test(node.text)
			: isText && /[a-z]{2}[.,:;!?]? [a-z]{2}|^[A-Z][a-z]+[.!?:]?$/.test(node.text);
		if (isProse) found.push(node.text.trim());
		ts.forEachChild(node, visit);
	}
	visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
	return found;
}

const leaves = (messages, path = []) =>
	typeof messages === 'string'
		? [{path, message: messages}]
		: Object.entries(messages).flatMap(([key, each]) => leaves(each, [...path, key]));

/** By file, the text that is data: names, commands to type, log lines, markup, and what stored formats spell in English. */
const DATA = {
	'cli/command-table.ts': /^(--|add |remove |freeplay |gato |list )/,
	'cli/commands/practice-words.ts': /^practice list$/,
	'core/coach/habits.ts': /^(\p{Ll}{1,3} ?)+$/u,
	'core/coach/intake.ts': /^([a-z:]{1,6} ?)+$/,
	'cli/commands/words.ts': /^words list$/,
	'cli/commands/serve.ts': /^Serving at$/,
	'cli/process/server-log.ts': /^log lines dropped:$/,
	'core/game/players.ts': /^[A-Z][a-z]+$/,
	'core/words/language.ts': /^English$/,
	'host/room/commands.ts': /^was removed$/,
	'host/server/server-rooms.ts': /^(gave way to a new room|was closed)$/,
	'net/web/page.ts': /-src |charset|^accept-/,
	'ui/web/main.tsx': /^container-type/,
	'ui/web/Play.tsx': /^(Backspace|Enter|Escape)$/,
	'ui/web/seat.ts': /^boggle/,
	'storage/formats/records.ts': /^Freeplay$/,
	'storage/packs/rudeness.ts': /^[a-zí\s]+$/,
	'storage/word-lists/word-list.ts': /^SET UTF/,
	'ui/print/sheets.ts': /<\w|^@page/,
	'ui/tui/widgets/theme.ts': /^Bright$/,
};

it('finds English where there is some', () => {
	const text = "log('a log line'); on('x', 'go back'); const title = 'Scores'; const it = <Text>paused</Text>;";
	expect(proseIn({path: 'example.tsx', text})).toEqual(['go back', 'Scores', 'paused']);
	expect(strayWords(`${PSEUDO_CATALOGUE.count.words({count: 2})} left, Ann`, ['Ann'])).toEqual(['left']);
});

it('has no English in the source outside the catalogue', () => {
	const strays = SOURCES.flatMap(source =>
		proseIn(source)
			.filter(text => !/^(boggle|ssh) /.test(text) && !DATA[source.path]?.test(text))
			.map(text => `${source.path}: ${text}`),
	);
	expect(strays).toEqual([]);
});

const SYSTEM_ERROR = /^E[A-Z]+$/;

it('has no phrase that the source never names', () => {
	const texts = [...SOURCES.map(({text}) => text), readFileSync('source/build/page.ts', 'utf8')];
	const names = new Set(texts.flatMap(text => text.match(/[\w-]+/g)));
	const unused = leaves(MESSAGES).filter(({path}) => !path.every(key => names.has(key) || SYSTEM_ERROR.test(key)));
	expect(unused.map(({path}) => path.join('.'))).toEqual([]);
});

it('has each sentence once', () => {
	const sentences = leaves(MESSAGES).filter(({message}) => message.split(' ').length > 3);
	const repeated = sentences.filter(a => sentences.some(b => a !== b && a.message === b.message));
	expect(repeated.map(({path, message}) => `${path.join('.')}: ${message}`)).toEqual([]);
});

it('chooses plurals and ordinals, and groups no digits', () => {
	expect([1, 0, 12_345].map(count => say.count.points({count}))).toEqual(['1 point', '0 points', '12345 points']);
	expect([1, 2, 3, 4, 11, 22].map(place => say.count.place({place})).join()).toBe('1st,2nd,3rd,4th,11th,22nd');
});
