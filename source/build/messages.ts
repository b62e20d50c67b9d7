// Compiles the catalogue's ICU messages into functions, and writes their types, so that a wrong key or a missing
// argument fails the type check and the game parses no message when it starts.
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {parse, type Token} from '@messageformat/parser';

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

/** Some messages as the code of a module. */
export const compiled = (messages: Messages) => compileModule(new MessageFormat('en'), messages);

export const english: Messages = JSON.parse(readFileSync(`${FOLDER}/en.json`, 'utf8'));
mkdirSync(`${FOLDER}/compiled`, {recursive: true});
writeFileSync(`${FOLDER}/compiled/en.js`, withLateSections(compiled(english)));
writeFileSync(`${FOLDER}/compiled/en.d.ts`, `declare const messages: ${typeOf(english)};\nexport default messages;\n`);
