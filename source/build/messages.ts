// Compiles the catalogue's ICU messages into functions, and writes their types, so that a wrong key or a missing
// argument fails the type check and the game parses no message when it starts.
import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {parse, type Token} from '@messageformat/parser';
import {dateOf, quantityOf, shortDateOf} from '../ui/messages/formats.ts';

// Both are CommonJS with the types of a module.
const require = createRequire(import.meta.url);
const MessageFormat: typeof import('@messageformat/core').default = require('@messageformat/core');
const compileModule: typeof import('@messageformat/core/lib/compile-module.js').default = require('@messageformat/core/compile-module.js');

const FOLDER = 'source/ui/messages';

export type Messages = {[key: string]: string | Messages};

/** Each argument that a message names, with the type that this use of it needs, if any. */
function argumentsIn(tokens: Token[]): [name: string, type?: string][] {
	return tokens.flatMap(token => {
		if (token.type === 'content') return [];
		if (token.type === 'argument') return [[token.arg]];
		// Both would group a number's digits, which breaks the lines that scripts read, and load Intl at start-up.
		if (token.type === 'octothorpe' || token.type === 'function')
			throw new Error(`Write a number as {name}, not as ${token.ctx.text}`);
		const isFlag = token.cases.some(({key}) => key === 'true');
		const type = token.type !== 'select' ? 'number' : isFlag ? 'boolean' : 'string';
		return [[token.arg, type], ...token.cases.flatMap(({tokens}) => argumentsIn(tokens))];
	});
}

function typeOf(messages: Messages | string): string {
	if (typeof messages !== 'string')
		return `{\n${Object.entries(messages)
			.map(([key, each]) => `/** ${typeof each === 'string' ? each : key} */ readonly '${key}': ${typeOf(each)};\n`)
			.join('')}}`;
	const types = new Map<string, string | undefined>();
	for (const [name, type] of argumentsIn(parse(messages))) types.set(name, type ?? types.get(name));
	const fields = [...types].map(([name, type = 'string | number']) => `${name}: ${type}`);
	return `(${fields.length > 0 ? `values: {${fields.join('; ')}}` : ''}) => string`;
}

/** Has each section made when it is first used. Making all their functions would add 6 ms to every start. */
const withLateSections = (code: string) =>
	`${code.replace(/^ {2}(\w+): (\{\n.*?\n {2}\})/gms, '  get $1() { return keep(this, "$1", $2); }')}
function keep(catalogue, key, value) { return Object.defineProperty(catalogue, key, {value})[key]; }\n`;

const read = (id: string): Messages => JSON.parse(readFileSync(`${FOLDER}/${id}.json`, 'utf8'));

/** Each catalogue by its language's tag, English first. A file in the folder is all that a language needs. */
export const CATALOGUES = Object.fromEntries(
	['en', ...readdirSync(FOLDER).flatMap(name => /^(.+)\.json$/.exec(name)?.[1] ?? [])].map(id => [id, read(id)]),
);

const customFormatters = Object.fromEntries(
	Object.entries({dateOf, shortDateOf, quantityOf}).map(([id, formatter]) => [
		id,
		{formatter, id, module: '../formats.ts'},
	]),
);

/** The arguments that are quantities, and so have their digits grouped. */
const QUANTITIES = ['count', 'points', 'score', 'total', 'possible', 'words', 'entries', 'limit', 'most'];

const argumentOffsets = (tokens: Token[]): number[] =>
	tokens.flatMap(token => {
		if (token.type === 'argument') return [token.ctx.offset];
		return 'cases' in token ? token.cases.flatMap(({tokens}) => argumentOffsets(tokens)) : [];
	});

/** Has a translation's dates and quantities written by Intl, and its languages named by `locale.language`. */
function localised(messages: Messages, language: string): Messages {
	function change(message: string): string {
		// The parser tells an argument from a branch that is spelled like one, as in `other {points}`.
		const starts = argumentOffsets(parse(message));
		return message.replace(/\{(\w+)\}/g, (whole, name: string, offset: number) => {
			if (!starts.includes(offset)) return whole;
			if (name === 'language') return language;
			if (name === 'date' || name === 'shortDate') return `{${name}, ${name}Of}`;
			return QUANTITIES.includes(name) ? `{${name}, quantityOf}` : whole;
		});
	}
	return Object.fromEntries(
		Object.entries(messages).map(([key, each]) => [
			key,
			typeof each === 'string' ? (each === language ? each : change(each)) : localised(each, language),
		]),
	);
}

/** A catalogue's messages, or some of them, as the code of a module. English is left as it is, since scripts read it. */
export function compiled(id: string, messages: Messages): string {
	const {language} = CATALOGUES[id]!.locale as {language: string};
	const code = compileModule(
		new MessageFormat(id, {customFormatters}),
		id === 'en' ? messages : localised(messages, language),
	);
	return code.replace('export default {\n', `$&  tag: '${id}',\n`);
}

const names = Object.entries(CATALOGUES).map(([id, {locale}]) => [id, (locale as Messages).name]);

mkdirSync(`${FOLDER}/compiled`, {recursive: true});
for (const [id, messages] of Object.entries(CATALOGUES))
	writeFileSync(`${FOLDER}/compiled/${id}.js`, withLateSections(compiled(id, messages)));
writeFileSync(
	`${FOLDER}/compiled/en.d.ts`,
	`declare const messages: {tag: string} & ${typeOf(CATALOGUES.en!)};\nexport default messages;\n`,
);
writeFileSync(`${FOLDER}/compiled/interfaces.js`, `export default ${JSON.stringify(Object.fromEntries(names))};\n`);
writeFileSync(
	`${FOLDER}/compiled/interfaces.d.ts`,
	'declare const names: Record<string, string>;\nexport default names;\n',
);
