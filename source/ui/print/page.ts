import {BLANK, type Board, rowsOf, type Tile} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {type Reviewed, reviewAttempt, untried} from '../../core/coach/review.ts';
import {printable} from '../../core/game/players.ts';
import type {Rules} from '../../core/game/rules.ts';
import {range} from '../../core/numbers.ts';
import {letterPoints} from '../../core/solver/scoring.ts';
import {isEnglish} from '../../core/words/language.ts';
import {alphabetically} from '../../core/words/letters.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {rowAndColumn} from '../text/board.ts';
import {listed, upper} from '../text/format.ts';
import {scoringRules} from '../text/game.ts';

/** Text that is already HTML. Anything else is escaped wherever it goes into some. */
class Markup {
	readonly text: string;

	constructor(text: string) {
		this.text = text;
	}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function written(part: Part): string {
	if (part instanceof Markup) return part.text;
	if (typeof part === 'object') return part.map(written).join('');
	return part === false || part === undefined
		? ''
		: printable(String(part)).replace(/[&<>"']/g, mark => `&#${mark.charCodeAt(0)};`);
}

export const html = (texts: TemplateStringsArray, ...parts: Part[]) =>
	new Markup(texts.map((text, index) => text + written(parts[index])).join(''));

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
.key table { float: right; margin: 0 0 3mm 6mm; border-radius: 2mm }
.planted { font-size: 13pt; font-weight: 700 }
.small { font-size: 8.5pt }
.code { font-family: monospace }
@media screen { section { margin: 10mm auto; padding-bottom: 10mm; border-bottom: 0.2mm dashed } }
`);

export const PAGE_LIMITS = {boards: 500, title: 100} as const;

/** A board to print. One from the board maker has the words planted in it, and a challenge code. */
export type PaperBoard = {board: Board; rules: Rules; planted?: readonly string[]; code?: string; label?: string};

const LINES = 30;
const LONG_TITLE = 40;
const GRID_MM = {sheet: 88, key: 44};

function grid({board, rules}: PaperBoard, millimetres: number): Markup {
	const die = (tile: Tile) =>
		tile === BLANK
			? html`<td class="blank"></td>`
			: html`<td${tile.length > 1 && html` class="pair"`}>${tileFace(tile)}${rules.scoring === 'letters' && html`<sub>${letterPoints(tile, rules.language)}</sub>`}</td>`;
	const side = (millimetres / Math.max(board.rows, board.columns)).toFixed(1);
	return html`<table lang="${rules.language.id}" style="--die: ${side}mm">${rowsOf(board).map(row => html`<tr>${row.map(die)}</tr>`)}</table>`;
}

const heading = (title: string, place: string) =>
	html`<header><h1 dir="auto"${title.length > LONG_TITLE && html` class="long"`}>${title}</h1><span>${place}</span></header>`;

function sheet(say: Catalogue, paper: PaperBoard, title: string, place: string): Markup {
	const page = say.printedPage;
	const {rules, planted, board} = paper;
	const rulesText = [
		isEnglish(rules.language)
			? page.directions(rules)
			: page.directionsInLanguage({...rules, language: rules.language.name}),
		page.touching(),
		...(board.tiles.some(({length}) => length > 1) ? [page.pairs()] : []),
		...scoringRules(say, rules).slice(0, 1),
	];
	return html`
<section class="sheet">
${heading(title, place)}
<p class="fields"><span>${page.name()}</span><span>${page.date()}</span><span>${page.score()}</span></p>
<p>${rulesText.join(' ')}</p>
${planted && html`<p><b>${page.hides({count: planted.length})}</b></p>`}
${grid(paper, GRID_MM.sheet)}
<div class="lines">${range(LINES).map(() => html`<div></div>`)}</div>
</section>`;
}

function wordGroups(say: Catalogue, words: readonly Reviewed[]): Markup[] {
	const values = [...new Set(words.map(word => word.points))].sort((a, b) => b - a);
	return values.map(
		value =>
			html`<p><b>${say.count.points({count: value})}:</b> ${listed(words.filter(word => word.points === value).sort((a, b) => alphabetically(a.word, b.word)))}</p>`,
	);
}

function answerKey(say: Catalogue, paper: PaperBoard, title: string, place: string, lexicon: Lexicon): Markup {
	const page = say.printedPage;
	const {board, rules, planted = [], code} = paper;
	const {all} = reviewAttempt(untried(board, rules, planted), lexicon);
	const others = all.filter(({word}) => !planted.includes(word));
	const [common, rare] = [others.filter(word => word.common), others.filter(word => !word.common)];
	const hidden = planted.map(word => {
		const start = all.find(entry => entry.word === word)!.path[0]!;
		// The word has markup of its own, so the phrase is cut at the place that it gives the word.
		const [before, after] = page.hiddenWord({word: '\0', place: rowAndColumn(say, board, start)}).split('\0');
		return html`<p>${before}<span class="planted">${upper(word)}</span>${after}</p>`;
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

/** One page to print, which needs no other file: a sheet for each board, and then their answers. */
export function printablePage(
	say: Catalogue,
	boards: readonly PaperBoard[],
	lexicon: Lexicon,
	title = say.printedPage.title(),
): string {
	const placeOf = ({label}: PaperBoard, index: number) =>
		boards.length > 1 ? (label ?? say.board.numbered({number: index + 1, count: boards.length})) : '';
	return html`<!doctype html>
<html lang="${say.printedPage.lang()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
${boards.map((board, index) => sheet(say, board, title, placeOf(board, index)))}
${boards.map((board, index) => answerKey(say, board, title, placeOf(board, index), lexicon))}
</body>
</html>
`.text;
}
