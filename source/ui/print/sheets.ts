import {BLANK, type Board, columnOf, rowOf, rowsOf, type Tile} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {findPath} from '../../core/board/trace.ts';
import {LONG_WORD, type Reviewed, reviewAttempt, untried} from '../../core/coach/review.ts';
import type {Rules} from '../../core/game/rules.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {isNonEmpty, type NonEmpty} from '../../core/lists.ts';
import {type GivenWord, withoutJoiners} from '../../core/maker/given-words.ts';
import {codeOfMade, type MadeBoard} from '../../core/maker/make.ts';
import {range, sum} from '../../core/numbers.ts';
import {lengthPoints, letterPoints} from '../../core/solver/scoring.ts';
import {isEnglish} from '../../core/words/language.ts';
import {alphabetically} from '../../core/words/letters.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {rowAndColumn} from '../text/board.ts';
import {listed} from '../text/format.ts';
import {html, Markup} from './markup.ts';
import type {SheetList, SheetOptions} from './sheet-options.ts';

/** The page's CSS. A sheet is at most 180 by 245 mm, which both A4 and Letter hold. There is only black, and no background to print. */
const STYLE = new Markup(`
@page { margin: 14mm }
* { box-sizing: border-box; margin: 0 }
body { font: 11pt/1.35 system-ui, "Segoe UI", Roboto, "Noto Sans", "DejaVu Sans", sans-serif; color: #000; background: #fff }
section { max-width: 180mm; margin: 0 auto; overflow-wrap: anywhere }
section + section { break-before: page }
h1 { font-size: 20pt; line-height: 1.15 }
h1.long { font-size: 13pt }
h2 { font-size: 12pt; margin: 4mm 0 1mm; break-after: avoid }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; margin-bottom: 3mm }
header span { white-space: nowrap }
.sheet { display: flex; flex-direction: column; height: 245mm }
.fields { display: flex; gap: 6mm; margin: 3mm 0 4mm }
.fields span { flex: 1; border-bottom: 0.3mm solid }
.fields span:first-child { flex: 3 }
table { border-collapse: separate; border-spacing: calc(var(--die) / 12); margin: 5mm auto 3mm; border: 0.8mm solid; border-radius: 4mm }
td { width: var(--die); height: var(--die); padding: 0; border: 0.4mm solid; border-radius: 15%; text-align: center; white-space: nowrap;
  font-size: calc(var(--die) * 0.56); font-weight: 700; line-height: 1 }
td.pair { font-size: calc(var(--die) * 0.42) }
td.blank { border-style: dashed }
td sub { font-size: calc(var(--die) * 0.18); font-weight: 400 }
.lines { flex: 1; display: grid; grid-template-columns: repeat(3, 1fr); grid-auto-rows: 1fr; column-gap: 8mm }
.lines div { border-bottom: 0.2mm solid }
.boards { display: grid; grid-template-columns: repeat(var(--across), 1fr); gap: 3mm 6mm; margin-top: 4mm }
.boards > div { display: flex; gap: 3mm; align-items: flex-start }
.boards table { margin: 0; flex: none; border-radius: 2mm; border-width: 0.5mm }
.words { display: flex; flex-wrap: wrap; flex: 1; column-gap: 6mm; min-width: 0; font-size: var(--words); line-height: 1.9 }
.words > * { min-width: 55%; white-space: nowrap }
.words.many > * { min-width: 0 }
.words i { display: inline-block; width: 0.78em; height: 1em; margin-right: 0.16em; border-bottom: 0.25mm solid }
.words u { flex: 1 0 90%; height: 1.9em; border-bottom: 0.2mm solid }
.only { justify-content: center; font-size: 13pt; flex: none; margin-bottom: 2mm }
.only > * { min-width: 0 }
.short p { font-size: 8pt; padding: 0.8mm 0; border-bottom: 0.1mm solid; break-inside: avoid }
.short span { white-space: nowrap }
.key table { float: right; margin: 0 0 3mm 6mm; border-radius: 2mm }
.planted { font-size: 13pt; font-weight: 700 }
.small { font-size: 8.5pt }
.code { font-family: monospace }
@media screen { section { margin: 10mm auto; padding-bottom: 10mm; border-bottom: 0.2mm dashed } }
`);

export const PAGE_LIMITS = {boards: 500, title: 100} as const;

type PaperBoard = {board: Board; rules: Rules; planted?: readonly GivenWord[]};

const LINES = 30;
const LONG_TITLE = 40;
const BOARDS_ON_A_SHEET = 10;
/** The height that a sheet has for its boards, and the widest that one may be in one column and in two. */
const SHEET_MM = {height: 192, widest: [84, 46]};
const GRID_MM = {sheet: 88, key: 44};

function grid({board, rules}: PaperBoard, millimetres: number): Markup {
	const die = (tile: Tile) =>
		tile === BLANK
			? html`<td class="blank"></td>`
			: html`<td${tile.length > 1 && html` class="pair"`}>${tileFace(tile, rules.language)}${rules.scoring === 'letters' && html`<sub>${letterPoints(tile, rules.language)}</sub>`}</td>`;
	const side = (millimetres / Math.max(board.rows, board.columns)).toFixed(1);
	return html`<table lang="${rules.language.id}" style="--die: ${side}mm">${rowsOf(board).map(row => html`<tr>${row.map(die)}</tr>`)}</table>`;
}

const heading = (title: string, place: string) =>
	html`<header><h1 dir="auto"${title.length > LONG_TITLE && html` class="long"`}>${title}</h1><span>${place}</span></header>`;

/** What each length scores, from the shortest word that the rules allow. */
function pointsLine({printedPage, game}: Catalogue, {minLength, scoring}: Rules): string {
	if (scoring === 'letters') return game.scoring.letters();
	const lengths = range(Math.max(LONG_WORD, minLength) + 1).slice(minLength);
	const steps = [...new Set(lengths.map(lengthPoints))].map(points => {
		const [first, ...more] = lengths.filter(length => lengthPoints(length) === points);
		return printedPage.step({
			letters: `${first}${points === lengthPoints(Infinity) ? '+' : more.length > 0 ? `–${more.at(-1)}` : ''}`,
			points,
		});
	});
	return printedPage.points({steps: steps.join(', ')});
}

/** The words of a board as a pupil is given them. */
function wordsToFind(say: Catalogue, {planted = []}: PaperBoard, list: SheetList): Markup[] {
	const blanks = (text: string) =>
		[...text.replace(/\/.*/, '')].map(letter => (withoutJoiners(letter) === '' ? letter : html`<i></i>`));
	if (list === 'words') return planted.map(({text}) => html`<span>☐ ${say.upper(text)}</span>`);
	// The blanks go by the tiles, where those are not the letters as typed.
	const spelled = ({word, text}: GivenWord) => (withoutJoiners(text).length === word.length ? text : word);
	return planted.map(given => (list === 'blanks' ? html`<span>${blanks(spelled(given))}</span>` : html`<u></u>`));
}

function boardsOnSheet(say: Catalogue, boards: readonly PaperBoard[], list: SheetList): Markup {
	const [only] = boards;
	if (only && boards.length === 1)
		return html`${grid(only, GRID_MM.sheet)}${list !== 'none' && html`<div class="words only">${wordsToFind(say, only, list)}</div>`}
<div class="lines">${range(LINES).map(() => html`<div></div>`)}</div>`;
	const across = boards.length > 3 ? 2 : 1;
	const rows = Math.ceil(boards.length / across);
	const side = Math.min(SHEET_MM.widest[across - 1]!, SHEET_MM.height / rows / 1.12 - 3);
	const longest = Math.max(
		...boards.flatMap(({planted = []}) => planted.map(({text}) => text.length + (list === 'words' ? 2 : 0.5))),
	);
	// A letter is about an em wide, and a point is 0.35 mm.
	const points = Math.min(list === 'words' ? 13 : 16, (180 / across - 1.12 * side - 6) / (0.9 * longest) / 0.35);
	const fits = (paper: PaperBoard) => (paper.planted?.length ?? 0) * 1.9 * points * 0.35 <= SHEET_MM.height / rows - 3;
	const each = (paper: PaperBoard) =>
		html`<div>${grid(paper, side)}<div class="words${!fits(paper) && ' many'}">${wordsToFind(say, paper, list)}</div></div>`;
	return html`<div class="boards" style="--across: ${across}; --words: ${points.toFixed(1)}pt">${boards.map(each)}</div>
${rows * (1.12 * side + 3) < SHEET_MM.height - 25 && html`<div class="lines">${range(3 * Math.floor((SHEET_MM.height - rows * (1.12 * side + 3)) / 9)).map(() => html`<div></div>`)}</div>`}`;
}

function sheet(say: Catalogue, boards: NonEmpty<PaperBoard>, title: string, place: string, list: SheetList): Markup {
	const page = say.printedPage;
	const [{rules}] = boards;
	const count = sum(boards.map(({planted = []}) => planted.length));
	const rulesText = [
		isEnglish(rules.language)
			? page.directions(rules)
			: page.directionsInLanguage({...rules, language: rules.language.name}),
		page.touching(),
		...(boards.some(({board}) => board.tiles.some(({length}) => length > 1)) ? [page.pairs()] : []),
		pointsLine(say, rules),
	];
	return html`
<section class="sheet">
${heading(title, place)}
<p class="fields"><span>${page.name()}</span><span>${page.date()}</span><span>${page.score()}</span></p>
<p>${rulesText.join(' ')}</p>
${count > 0 && html`<p><b>${page.hides({count, boards: boards.length})}</b></p>`}
${boardsOnSheet(say, boards, count > 0 ? list : 'none')}
</section>`;
}

function wordGroups(say: Catalogue, words: readonly Reviewed[]): Markup[] {
	const values = [...new Set(words.map(word => word.points))].sort((a, b) => b - a);
	return values.map(
		value =>
			html`<p><b>${say.count.points({count: value})}:</b> ${listed(
				say,
				words.filter(word => word.points === value).sort((a, b) => alphabetically(a.word, b.word)),
			)}</p>`,
	);
}

function answerKey(
	say: Catalogue,
	paper: PaperBoard,
	title: string,
	place: string,
	lexicon: Lexicon,
	code?: string,
): Markup {
	const page = say.printedPage;
	const {board, rules, planted: given = []} = paper;
	const planted = wordsOf(given);
	const {all} = reviewAttempt(untried(board, rules, planted), lexicon);
	const others = all.filter(({word}) => !planted.includes(word));
	const [common, rare] = [others.filter(word => word.common), others.filter(word => !word.common)];
	const hidden = given.map(({word, text}) => {
		const start = all.find(entry => entry.word === word)!.path[0]!;
		// The word has markup of its own, so the phrase is cut at the place that it gives the word.
		const [before, after] = page.hiddenWord({word: '\0', place: rowAndColumn(say, board, start)}).split('\0');
		return html`<p>${before}<span class="planted">${say.upper(text)}</span>${after}</p>`;
	});
	return html`
<section class="key">
${heading(page.answers({title}), place)}
${grid(paper, GRID_MM.key)}
${planted.length > 0 && html`<h2>${page.hiddenWords()}</h2>${hidden}`}
<h2>${(planted.length > 0 ? page.otherCommonWords : page.commonWords)({count: common.length})}</h2>
${wordGroups(say, common)}
${rare.length > 0 && html`<h2>${page.rareWords({count: rare.length})}</h2><div class="small">${wordGroups(say, rare)}</div>`}
${code && html`<h2>${page.playOnScreen()}</h2><p class="small code">boggle challenge ${code}</p>`}
</section>`;
}

/** Where each hidden word starts, for all the pupils' sheets on a page or two. */
function shortKey(say: Catalogue, sets: readonly (readonly MadeBoard[])[], title: string): Markup {
	const page = say.printedPage;
	const start = (board: Board, word: string) => {
		const [cell = 0] = findPath(board, word) ?? [];
		return `${rowOf(board, cell) + 1},${columnOf(board, cell) + 1}`;
	};
	const boardKey = ({board, planted}: MadeBoard, index: number) =>
		html` <b>[${index + 1}]</b> ${planted.map(({word, text}) => html`<span>${say.upper(text)} ${start(board, word)}</span> `)}`;
	return html`
<section class="key short">
${heading(page.answers({title}), '')}
<p>${page.keyLegend()}</p>
${sets.map((boards, set) => html`<p>${sets.length > 1 && html`<b>${page.sheet({number: set + 1})}</b>`}${boards.map(boardKey)}</p>`)}
</section>`;
}

/** One file to print, which needs no other. */
const pageOf = (say: Catalogue, title: string, sections: readonly Markup[]) =>
	html`<!doctype html>
<html lang="${say.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
${sections}
</body>
</html>
`.text;

/** A sheet for each dealt board, and then their answers. */
export function dealtPage(
	say: Catalogue,
	boards: readonly PaperBoard[],
	lexicon: Lexicon,
	{title = say.printedPage.title()}: SheetOptions,
): string {
	const placeOf = (index: number) =>
		boards.length > 1 ? say.board.numbered({number: index + 1, count: boards.length}) : '';
	return pageOf(say, title, [
		...boards.map((board, index) => sheet(say, [board], title, placeOf(index), 'none')),
		...boards.map((board, index) => answerKey(say, board, title, placeOf(index), lexicon)),
	]);
}

/** Which made board it is, among all. */
export function madeLabel({makeCommand}: Catalogue, made: MadeBoard, all: readonly MadeBoard[]): string {
	const own = all.filter(({set}) => set === made.set);
	return makeCommand[own.length < all.length ? 'boardInSet' : 'board']({
		set: made.set,
		number: own.indexOf(made) + 1,
		total: own.length,
	});
}

/** A sheet for each pupil with their set of boards, a short key for the class, and if asked for every board's answers. */
export function classPage(
	say: Catalogue,
	boards: readonly MadeBoard[],
	lexicon: Lexicon,
	options: SheetOptions,
): string {
	const {title = say.printedPage.title(), list = 'blanks', fullAnswers} = options;
	const sets = [...new Set(boards.map(({set}) => set))].map(set => boards.filter(each => each.set === set));
	const sheetsOf = (own: readonly MadeBoard[], set: number) => {
		const each = Math.ceil(own.length / Math.ceil(own.length / BOARDS_ON_A_SHEET));
		const pages = range(Math.ceil(own.length / each)).map(index => own.slice(index * each, (index + 1) * each));
		const place = sets.length > 1 ? say.printedPage.sheet({number: set + 1}) : '';
		return pages.flatMap(page => (isNonEmpty(page) ? [sheet(say, page, title, place, list)] : []));
	};
	return pageOf(say, title, [
		...sets.flatMap(sheetsOf),
		shortKey(say, sets, title),
		...(fullAnswers
			? boards.map(made => answerKey(say, made, title, madeLabel(say, made, boards), lexicon, codeOfMade(made)))
			: []),
	]);
}
