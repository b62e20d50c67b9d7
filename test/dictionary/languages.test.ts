import {describe, expect, it} from 'vitest';
import {SIZES} from '../../source/core/board/board.ts';
import {formatBoard, parseBoard} from '../../source/core/board/notation.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {judge} from '../../source/core/game/judge.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {dailyRules, dailySeed} from '../../source/core/profile/daily.ts';
import {decodeChallenge, encodeChallenge} from '../../source/core/rivals/challenge-code.ts';
import {bandFor, isInBand, survey} from '../../source/core/solver/density.ts';
import {bareQFor, pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {foldIn} from '../../source/core/words/language.ts';
import {isCommon, lookUp} from '../../source/core/words/lexicon.ts';
import {hasGlyph} from '../../source/ui/tui/big-font.ts';
import {languageOf, wordData} from '../support/words.ts';

// The daily boards and the codes are pinned: they may never change.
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
	},
];

describe.each(SAMPLES)('$id', ({id, common, folded, value, rare, name, rude, daily}) => {
	const language = languageOf(id);
	const {lexicon, dealing} = wordData.words({language});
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

	it('deals its own daily', () => {
		expect(formatBoard(dealBoard(dailyRules(language), dailySeed('2027-01-31'), 0, dealing), bareQ)).toBe(daily);
	});

	it.each(SIZES)('deals every density at size %i, as boards that can be written, judged and sent', size => {
		for (const density of ['low', 'medium', 'high']) {
			const rules = rulesFor('classic', {language, size, density});
			const board = dealBoard(rules, 'pin', 0, dealing);
			expect(isInBand(survey(board, lexicon), bandFor(size, density, lexicon.kit))).toBe(true);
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

it('reads a code of version 2', () => {
	expect(decodeChallenge('BGL2m8ic6becW8UPXAnAnAn1kL2ff08uYsYra42', [languageOf('de')]).value).toMatchObject({
		initials: 'AB',
		guesses: [{word: 'haeuser'}],
	});
});
