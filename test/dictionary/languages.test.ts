import {createHash} from 'node:crypto';
import {copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {gunzipSync} from 'node:zlib';
import {describe, expect, it, onTestFinished, vi} from 'vitest';
import {readLines} from '../../dictionary/tools/data-files.ts';
import {SIZES} from '../../source/core/board/board.ts';
import {formatBoard, parseBoard} from '../../source/core/board/notation.ts';
import {decodeChallenge, encodeChallenge} from '../../source/core/challenge/challenge-code.ts';
import {habitKindsIn} from '../../source/core/coach/habits.ts';
import {habitBoard} from '../../source/core/coach/practice-board.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {judge} from '../../source/core/game/judge.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {dailyRules, dailySeed, puzzleSeed} from '../../source/core/records/daily.ts';
import {bandFor, isInBand, survey} from '../../source/core/solver/fair-boards.ts';
import {bareQFor, pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {foldIn} from '../../source/core/words/language.ts';
import {isSpelling} from '../../source/core/words/letters.ts';
import {isCommon, lookUp} from '../../source/core/words/lexicon.ts';
import {readPackHeader} from '../../source/storage/packs/language-pack.ts';
import {LANGUAGES_FOLDER, openLanguages, packPath, spellingsPath} from '../../source/storage/packs/languages.ts';
import {hasGlyph} from '../../source/ui/tui/widgets/BigText.tsx';
import {DIST} from '../support/program.ts';
import {languageOf, wordData} from '../support/words.ts';
import {locate} from './committed-data.ts';

// The boards and the codes are pinned: they may never change.
const SAMPLES = [
	{
		id: 'es',
		common: 'año',
		folded: 'año',
		value: 10,
		rare: 'cantaríamos',
		name: 'madrid',
		rude: 'mierdas',
		daily: 'MAOI/EACS/ANTO/EBCR',
		puzzle: 'HOGR/EROR/SBAE/RIEI',
		dense: 'SAAL/BORA/LNTA/AEPA',
		habit: 'SOAC/HJEA/IOSR/SSÑO',
		known: 'cuaderno',
	},
	{
		id: 'fr',
		common: 'cœurs',
		folded: 'coeurs',
		value: 8,
		rare: 'chantassions',
		name: 'bretagne',
		rude: 'putains',
		daily: 'SEBP/ATES/ILPA/OLKR',
		puzzle: 'JMET/DAPL/ECSR/OUCA',
		dense: 'CENG/ROIT/ESTM/VPEL',
		habit: 'SIEL/FZAE/OITR/SSJO',
		known: 'cartable',
	},
	{
		id: 'de',
		common: 'häuser',
		folded: 'haeuser',
		value: 8,
		rare: 'abgegrabenem',
		name: 'hamburg',
		rude: 'ficken',
		daily: 'PLNU/OFEB/EAEG/BHKI',
		puzzle: 'STIS/EMEE/GEDH/OENR',
		dense: 'HESK/NUIS/ERSC/FBEL',
		habit: 'TIEH/PZAE/OIRT/RRXU',
		known: 'radiergummi',
	},
	{
		id: 'nl',
		common: 'één',
		folded: 'een',
		value: 3,
		rare: 'fietsbellen',
		name: 'utrecht',
		rude: 'hoeren',
		daily: 'DNYI/MOER/LEER/CGEE',
		puzzle: 'TRSR/EGEI/OYLG/LDAE',
		dense: 'LGNO/TENR/VEDD/SNAL',
		habit: 'ROED/CJAE/IOTR/TTZI',
		known: 'potlood',
	},
	{
		id: 'pt',
		common: 'coração',
		folded: 'coracao',
		value: 9,
		rare: 'cantaríamos',
		name: 'lisboa',
		rude: 'merdas',
		daily: 'LAOI/EACR/ATTO/EPNR',
		puzzle: 'ESAI/OAJS/REAE/IFOR',
		dense: 'DATP/UOES/ASTL/VMEN',
		habit: 'LIVO/MUSA/ZADE/LASU',
		known: 'esporte',
	},
	{
		id: 'pl',
		common: 'żółty',
		folded: 'żółty',
		value: 17,
		rare: 'czytałybyście',
		name: 'wrocław',
		rude: 'kurwami',
		daily: 'NIBT/OWIS/EDPO/UMŹR',
		puzzle: 'RUZC/ŁSIE/ALZY/AŁTA',
		dense: 'EURA/SJEH/ZTAU/YRDG',
		habit: 'LWRN/CRPL/OSAE/IAĆK',
		known: 'zeszyt',
	},
	{
		id: 'sv',
		common: 'dörr',
		folded: 'dörr',
		value: 7,
		rare: 'cyklarnas',
		name: 'göteborg',
		rude: 'knullade',
		daily: 'GEOR/EALT/ASSO/OPKT',
		puzzle: 'BUVT/ETÄT/NPAO/TRIR',
		dense: 'KASM/RÖOS/ANSG/VDEL',
		habit: 'MRPÅ/GRNE/CEDI/MANR',
		known: 'suddgummi',
	},
	{
		id: 'ru',
		common: 'ещё',
		folded: 'еще',
		value: 12,
		rare: 'читавшими',
		name: 'москва',
		rude: 'жопу',
		daily: 'ВООИ/АДСЛ/АЮКР/ГОДА',
		puzzle: 'РНАЛ/АККР/ЧТАГ/ЛУЗВ',
		dense: 'ЛАДМ/УЕЕЭ/ТРРИ/ОПНА',
		habit: 'БЯЗЫ/МТЛА/ФАДЕ/ЬАЛТ',
		known: 'вилка',
	},
];

const frozenIn = id => gunzipSync(readFileSync(locate(`languages/${id}/dealing-words.txt.gz`))).toString();

describe.each(SAMPLES)('$id', ({id, common, folded, value, rare, name, rude, daily, puzzle, dense, habit, known}) => {
	const language = languageOf(id);
	const words = wordData.words({language});
	const {lexicon, dealing} = words;
	const entryFor = word => lookUp(lexicon, foldIn(language, word));
	const bareQ = bareQFor('length', language);

	it('has inflected forms, a common tier with its spellings, no names, and withheld words', () => {
		expect([isCommon(entryFor(common)), isCommon(entryFor(rare)), entryFor(name), entryFor(rude).withheld]).toEqual([
			true,
			false,
			undefined,
			true,
		]);
		expect(foldIn(language, lexicon.spellingOf(folded) ?? folded)).toBe(folded);
		expect(pointsFor('letters', folded, language)).toBe(value);
	});

	it('folds a word however it is typed', () => {
		const typings = [common, common.toUpperCase()].flatMap(text => [text, text.normalize('NFD')]);
		expect(typings.map(text => foldIn(language, text))).toEqual(Array(4).fill(folded));
	});

	it('has a large letter for every tile', () => {
		expect([...language.letters].filter(letter => !hasGlyph(letter))).toEqual([]);
	});

	it('deals the boards that its dates and seeds have always given', () => {
		const anagrams = habitKindsIn({language}).find(kind => kind.id === 'anagrams');
		const boards = [
			dealBoard(dailyRules(language), dailySeed('2027-01-31'), 0, dealing),
			dealBoard(rulesFor('puzzle', {language}), puzzleSeed('2027-01-31'), 0, dealing),
			dealBoard(rulesFor('classic', {language, density: 'high'}), 'pin', 0, dealing),
			habitBoard(anagrams, rulesFor('classic', {language}), 'pin', words).board,
		];
		expect(boards.map(board => formatBoard(board, bareQ))).toEqual([daily, puzzle, dense, habit]);
	});

	it('still has every frozen word, which a saved puzzle may ask for', () => {
		expect(
			frozenIn(id)
				.trim()
				.split('\n')
				.filter(word => !lookUp(lexicon, word)),
		).toEqual([]);
	});

	it('counts what a child knows as common', () => {
		expect(isCommon(entryFor(known))).toBe(true);
	});

	it('was rebuilt after the last change to its edits', () => {
		const edited = kind =>
			readLines(`languages/${id}/edits.txt`).flatMap(line =>
				line.startsWith(`${kind} `) ? line.split(' ').slice(1) : [],
			);
		expect(edited('rare').filter(word => isCommon(entryFor(word)))).toEqual([]);
		expect(edited('common').filter(word => !isCommon(entryFor(word)) && !entryFor(word).withheld)).toEqual([]);
		expect(edited('add').filter(word => !entryFor(word))).toEqual([]);
	});

	it.each(SIZES)('deals every density at size %i, as boards that can be written, judged and sent', size => {
		for (const density of ['low', 'medium', 'high']) {
			const rules = rulesFor('classic', {language, size, density});
			const board = dealBoard(rules, 'pin', 0, dealing);
			expect(isInBand(survey(board, dealing()), bandFor(size, density, lexicon.kit))).toBe(true);
			expect(parseBoard(formatBoard(board, bareQ).normalize('NFD'), bareQ, language).value).toEqual(board);
			const guesses = solve(board, lexicon, rules)
				.slice(0, 20)
				.map(({word}) => ({word, at: 0}));
			expect(
				guesses.filter(({word}) => judge(word.toUpperCase(), board, rules, [], lexicon).kind !== 'accepted'),
			).toEqual([]);
			const code = encodeChallenge({rules, board, initials: 'ЖÑ', guesses});
			expect(decodeChallenge(code, [language]).value).toMatchObject({board, guesses, rules: {language}});
			expect(decodeChallenge(code).fault).toEqual({missing: id});
		}
	});
});

it('leaves the frozen words alone, since seeds and dates depend on them', () => {
	const all = SAMPLES.map(({id}) => frozenIn(id)).join('');
	expect(createHash('sha256').update(all).digest('hex')).toBe(
		'c3f4c912ef5c81218d0f753ba3feb33997ed573b75771d20b6c72344485c7494',
	);
});

it.each([
	['es', 'vargas'],
	['de', 'lees'],
	['de', 'easy'],
])('in %s, takes %s for a name or an English word, and so not for a common one', (id, word) => {
	expect(isCommon(lookUp(wordData.words({language: languageOf(id)}).lexicon, word))).toBe(false);
});

it.each([
	['es', 'cantariamos', 'cantaríamos'],
	['fr', 'idolatra', 'idolâtra'],
	['de', 'floesse', 'flösse'],
	['de', 'roetliche', 'rötliche'],
	['nl', 'coryfeeen', 'coryfeeën'],
	['pt', 'exultacao', 'exultação'],
	['sv', 'fiskfiles', 'fiskfilés'],
	['ru', 'ядреен', 'ядрёен'],
	['ru', 'утесами', 'утёсами'],
	// The source has these both with and without accents.
	['es', 'tarareo', undefined],
	['fr', 'rabote', undefined],
])('in %s, spells the rare word %s as %s', (id, word, spelling) => {
	const {lexicon} = wordData.words({language: languageOf(id)});
	expect([isCommon(lookUp(lexicon, word)), lexicon.spellingOf(word)]).toEqual([false, spelling]);
});

it.each(['es', 'fr', 'de', 'nl', 'pt', 'sv', 'ru'])('spells %s only with letters that a room can send', id => {
	expect([...readPackHeader(spellingsPath(DIST, id)).order].filter(letter => !isSpelling(letter))).toEqual([]);
});

it('reads the spellings only for a rare word, and plays on if they are damaged', () => {
	const folder = mkdtempSync(join(tmpdir(), 'boggle-'));
	onTestFinished(() => rmSync(folder, {recursive: true}));
	mkdirSync(join(folder, LANGUAGES_FOLDER));
	copyFileSync(locate('languages/fr/words.pack'), packPath(folder, 'fr'));
	writeFileSync(spellingsPath(folder, 'fr'), readFileSync(locate('languages/fr/spellings.bin')).subarray(0, -1));
	const notify = vi.fn();
	const {spellingOf} = openLanguages(folder, undefined, notify).lexiconOf(languageOf('fr'));
	expect(['fenetre', 'table', 'xqz'].map(spellingOf)).toEqual(['fenêtre', undefined, undefined]);
	expect(notify).not.toHaveBeenCalled();
	expect(['idolatra', 'idolatra'].map(spellingOf)).toEqual([undefined, undefined]);
	expect(notify.mock.calls).toMatchObject([[{code: 'unreadable', cause: {code: 'damaged'}}]]);
});

it('reads a code of version 2', () => {
	expect(decodeChallenge('BGL2m8ic6becW8UPXAnAnAn1kL2ff08uYsYra42', [languageOf('de')]).value).toMatchObject({
		initials: 'AB',
		guesses: [{word: 'haeuser'}],
	});
});
