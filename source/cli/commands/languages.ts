import {existsSync} from 'node:fs';
import {mkdir, rm, writeFile} from 'node:fs/promises';
import {dirname, resolve} from 'node:path';
import {COMPILE_STEPS, compilePack} from '../../core/languages/compile.ts';
import {ownLanguage} from '../../core/languages/own-language.ts';
import {PlayerError} from '../../core/result.ts';
import {isLanguageId} from '../../core/words/language.ts';
import type {KnownLanguage} from '../../host/store.ts';
import {causeOf} from '../../storage/files/errors.ts';
import {replaceFile} from '../../storage/files/replace-file.ts';
import {homeFolder} from '../../storage/home.ts';
import {packBytes} from '../../storage/packs/language-pack.ts';
import {packPath} from '../../storage/packs/languages.ts';
import {readEntries} from '../../storage/word-lists/entries.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {plural, shortened, upper} from '../../ui/text/format.ts';
import {findLanguage, unknownLanguage} from '../language.ts';
import {say} from '../locale.ts';
import type {Flags} from '../options.ts';
import {openWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines, progressBar} from '../process/output.ts';

/** How much of the bar is full when each step of packing begins. Reading comes before them. */
const STEP_SHARES = [0.5, 0.65, 0.85];

const FEW_ON_A_BOARD = 5;

const pathOf = (id: string) => packPath(homeFolder(process.env), id);

function list(known: readonly KnownLanguage[], {json}: Flags): Promise<void> {
	const rows = known.map(({language: {id, name, letters}, builtIn}) => ({id, name, letters, builtIn}));
	if (json) return printLines([JSON.stringify(rows)]);
	const [idWidth, nameWidth] = (['id', 'name'] as const).map(key => Math.max(...rows.map(row => row[key].length)));
	return printLines(
		rows.map(
			({id, name, letters, builtIn}) =>
				`${id.padEnd(idWidth!)}  ${name.padEnd(nameWidth!)}  ${upper(letters)}${builtIn ? '' : '  (added)'}`,
		),
	);
}

async function add(
	known: readonly KnownLanguage[],
	name: string,
	file: string,
	{skipCapitalised}: Flags,
): Promise<void> {
	if (!isLanguageId(name.toLowerCase()))
		throw new UsageError(`"${shortened(name, 30)}" cannot be a language's name: give one word of up to 24 letters.`);
	const taken = findLanguage(known, name);
	if (taken)
		throw new UsageError(
			`There is already a language ${taken.language.name}. ${taken.builtIn ? 'Choose another name.' : `Remove it first: boggle languages remove ${taken.language.id}`}`,
		);

	const bar = progressBar();
	const notices: string[] = [];
	const onProgress = (share: number) => bar.show('Reading the list', share * STEP_SHARES[0]!);
	async function build() {
		const {entries, everyday} = await readEntries(resolve(file), {skipCapitalised, onProgress}, notice =>
			notices.push(noticeText(say, notice)),
		);
		const parts = ownLanguage(name, entries, everyday);
		return compilePack(parts, step => bar.show(COMPILE_STEPS[step]!, STEP_SHARES[step]!));
	}
	const pack = await build().finally(bar.clear);
	notices.forEach(warn);

	const {language, wordCount, kit} = pack.header;
	const typical = kit.bands[4]!.low.most;
	if (typical < FEW_ON_A_BOARD)
		warn(
			`A typical board will hold only ${plural(typical, 'common word')}. Use a fuller list, or play with --size 6 --density high.`,
		);
	const path = pathOf(language.id);
	try {
		await mkdir(dirname(path), {recursive: true});
		await replaceFile(path, (temporary, mode) => writeFile(temporary, packBytes(pack), {mode}));
	} catch (error) {
		throw new PlayerError(`Could not save the language: ${causeOf(error)} (${path})`);
	}
	await printLines([
		`Added ${name}: ${wordCount.toLocaleString('en')} words, in the letters ${upper(language.letters)}.`,
		`Play it with: boggle --language ${name}`,
	]);
}

/** One that is damaged is not among the known ones, and can still be removed. Its scores stay. */
async function remove(known: readonly KnownLanguage[], name: string): Promise<void> {
	const found = findLanguage(known, name);
	if (found?.builtIn) throw new UsageError(`${found.language.name} is built in, and cannot be removed.`);
	const id = found?.language.id ?? name.toLowerCase();
	if (!isLanguageId(id) || !existsSync(pathOf(id))) throw unknownLanguage(known, name);
	await rm(pathOf(id)).catch(error => {
		throw new PlayerError(`Could not remove the language: ${causeOf(error)} (${pathOf(id)})`);
	});
	await printLines([`Removed ${found?.language.name ?? id}.`]);
}

export function languagesCommand([action = 'list', typed, file]: string[], flags: Flags): Promise<void> {
	const known = openWords().languages();
	const name = typed?.normalize('NFC');
	if (action === 'list' && name === undefined) return list(known, flags);
	if (action === 'add' && name !== undefined && file !== undefined) return add(known, name, file, flags);
	if (action === 'remove' && name !== undefined && file === undefined) return remove(known, name);
	throw new UsageError('Call it as boggle languages, boggle languages add NAME FILE, or boggle languages remove NAME.');
}
