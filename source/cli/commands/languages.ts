import {existsSync} from 'node:fs';
import {mkdir, rm, writeFile} from 'node:fs/promises';
import {dirname, resolve} from 'node:path';
import {printable} from '../../core/game/players.ts';
import {compilePack, ownLanguage, SKIP_REASONS, type Skipped} from '../../core/languages/compile.ts';
import {sum} from '../../core/numbers.ts';
import {isLanguageId, upperIn} from '../../core/words/language.ts';
import type {KnownLanguage} from '../../host/store.ts';
import {replaceFile} from '../../storage/files/replace-file.ts';
import {homeFolder} from '../../storage/home.ts';
import {packBytes} from '../../storage/packs/language-pack.ts';
import {packPath} from '../../storage/packs/languages.ts';
import {readEntries} from '../../storage/word-lists/word-list.ts';
import {errorText, noticeText} from '../../ui/text/faults.ts';
import {groupedNumber, percent, shortened} from '../../ui/text/format.ts';
import {findLanguage, unknownLanguage} from '../language.ts';
import {say} from '../locale.ts';
import type {Flags} from '../options.ts';
import {openWords} from '../packed.ts';
import {CommandError, UsageError, warn} from '../process/exit.ts';
import {printLines, progressBar} from '../process/output.ts';

const {languagesCommand: phrases} = say;

/** How much of the bar is full when each step of packing begins. Reading comes before them. */
const STEP_SHARES = {alphabet: 0.4, words: 0.55, endings: 0.7, dice: 0.85};

/** Fewer common words than this on a typical board earn a warning. */
const FEW_ON_A_BOARD = 5;

const pathOf = (id: string) => packPath(homeFolder(process.env), id);

function list(known: readonly KnownLanguage[], {json}: Flags): Promise<void> {
	const rows = known.map(({language: {id, name, letters}, builtIn}) => ({id, name, letters, builtIn}));
	if (json) return printLines([JSON.stringify(rows)]);
	const padded = (key: 'id' | 'name', text: string) => text.padEnd(Math.max(...rows.map(row => row[key].length)));
	return printLines(
		known.map(({language, builtIn}) =>
			[
				padded('id', language.id),
				padded('name', language.name),
				upperIn(language, language.letters),
				...(builtIn ? [] : [phrases.addedMark()]),
			].join('  '),
		),
	);
}

/** Skipping more than this share of a list earns a warning. */
const MANY_SKIPPED = 0.1;

function skippedLines(skipped: Skipped, entries: number): string[] {
	const reasons = SKIP_REASONS.flatMap(why => (skipped[why] ? [{why, ...skipped[why]}] : []));
	const count = sum(reasons.map(({count}) => count));
	const named = reasons.map(({why, count, example}) =>
		phrases.skippedFor[why]({count, example: shortened(printable(example), 20)}),
	);
	return [
		...(count > 0 ? [phrases.skipped({count, entries, reasons: named.join('; ')})] : []),
		...(count > MANY_SKIPPED * entries ? [phrases.manySkipped({share: percent(count / entries)})] : []),
	];
}

async function add(known: readonly KnownLanguage[], name: string, file: string, {skipCapitalised, stemsOnly}: Flags) {
	if (!isLanguageId(name.toLowerCase())) throw new UsageError(phrases.badName({name: shortened(name, 30)}));
	const taken = findLanguage(known, name);
	if (taken) throw new UsageError(phrases.taken({...taken.language, builtIn: taken.builtIn}));

	const bar = progressBar();
	const notices: string[] = [];
	const onProgress = (share: number) => bar.show(phrases.reading(), share * STEP_SHARES.alphabet);
	async function build() {
		const {entries, everyday} = await readEntries(resolve(file), {skipCapitalised, stemsOnly, onProgress}, notice =>
			notices.push(noticeText(say, notice)),
		);
		bar.show(phrases.alphabet(), STEP_SHARES.alphabet);
		const parts = ownLanguage(name, entries, everyday);
		notices.push(...skippedLines(parts.skipped, entries.length));
		return compilePack(parts, step => bar.show(say.packing[step](), STEP_SHARES[step]));
	}
	const pack = await build().finally(bar.clear);
	notices.forEach(warn);

	const {language, wordCount, kit} = pack.header;
	const typical = kit.bands[4]!.low.most;
	if (typical < FEW_ON_A_BOARD) warn(phrases.fewWords({count: typical}));
	const path = pathOf(language.id);
	try {
		await mkdir(dirname(path), {recursive: true});
		await replaceFile(path, (temporary, mode) => writeFile(temporary, packBytes(pack), {mode}));
	} catch (error) {
		throw new CommandError(phrases.notSaved({cause: errorText(say, error), path}));
	}
	await printLines([
		phrases.added({name, count: groupedNumber(say, wordCount), letters: upperIn(language, language.letters)}),
		phrases.howToPlay({name}),
	]);
}

/** Removes an added language, even one too damaged to be among the known ones. Its scores stay. */
async function remove(known: readonly KnownLanguage[], name: string): Promise<void> {
	const found = findLanguage(known, name);
	if (found?.builtIn) throw new UsageError(phrases.builtIn(found.language));
	const id = found?.language.id ?? name.toLowerCase();
	if (!isLanguageId(id) || !existsSync(pathOf(id))) throw unknownLanguage(known, name);
	await rm(pathOf(id)).catch(error => {
		throw new CommandError(phrases.notRemoved({cause: errorText(say, error), path: pathOf(id)}));
	});
	await printLines([phrases.removed({name: found?.language.name ?? id})]);
}

export function languagesCommand([action = 'list', typed, file]: string[], flags: Flags): Promise<void> {
	const known = openWords().languages();
	const name = typed?.normalize('NFC');
	if (action === 'list' && name === undefined) return list(known, flags);
	if (action === 'add' && name !== undefined && file !== undefined) return add(known, name, file, flags);
	if (action === 'remove' && name !== undefined && file === undefined) return remove(known, name);
	throw new UsageError(phrases.usage());
}
