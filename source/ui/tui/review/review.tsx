import {Text} from 'ink';
import {Fragment} from 'react';
import type {Board} from '../../../core/board/board.ts';
import {tileFace} from '../../../core/board/notation.ts';
import {neglectedTiles, paceOf, type TileUse} from '../../../core/coach/pace.ts';
import type {Review} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {type Define, defineIn, NO_DEFINITIONS} from '../../../core/words/dictionary.ts';
import {foldIn} from '../../../core/words/language.ts';
import {MAX_WORD_LENGTH} from '../../../core/words/letters.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {lullLine, neglectLine, partName} from '../../text/coach.ts';
import {asSpelled, formatSeconds, upper} from '../../text/format.ts';
import {commonShare, targetsLine, wordClass} from '../../text/review.ts';
import {refusalReason} from '../../text/verdicts.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {playIn} from '../state.ts';
import {show, withPlay} from '../transitions.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting, spread, widthOf, wrapped} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {headerRows} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {useSay} from '../widgets/say.ts';
import {Prompt} from '../widgets/TextField.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {listRows, narrowing, type ReviewEvent, reviewAreas, reviewKeys} from './review-keys.ts';
import {isNarrowed, isSortable, type List, type ListId, listOn, listsOf, sheetOf} from './review-lists.ts';
import {type ListedWord, WordList} from './WordList.tsx';

/** The lists' names. Where they do not fit they are shortened, and then only the open one is shown. */
function Tabs({lists, open, width}: {lists: readonly List[]; open: ListId; width: number}) {
	const {reviewScreen: text, count} = useSay();
	const full = (id: ListId) => text.lists[id]();
	const short = (id: ListId) => (id === 'bestMisses' ? text.bestMissesShort() : full(id));
	const ids = lists.map(({id}) => id);
	const ways = [
		{name: full, gap: '  '},
		{name: short, gap: ' '},
	];
	const way = ways.find(({name, gap}) => widthOf(ids.map(name).join(gap)) + 2 <= width);
	const place = count.partOf({found: ids.indexOf(open) + 1, total: ids.length});
	if (!way)
		return (
			<Tint tone="accent" bold>
				{cut(fitting(width, `[${full(open)}] ${place}`, `‹${short(open)}›`), width)}
			</Tint>
		);
	return ids.map((id, index) => (
		<Fragment key={id}>
			{index > 0 && way.gap}
			<Tint tone={id === open ? 'accent' : 'muted'} bold={id === open}>
				{id === open ? `[${way.name(id)}]` : way.name(id)}
			</Tint>
		</Fragment>
	));
}

function meaningOf(say: Catalogue, entry: ListedWord, define: Define): string {
	const {meaning} = say.reviewScreen;
	const {withheld, common, refused} = entry;
	const word = asSpelled(entry);
	if (refused?.added) return meaning.added({word, command: `boggle words remove ${entry.word}`});
	if (refused) return meaning.refused({word, reason: refusalReason(say, {code: 'unknown', why: refused.why})});
	if (withheld) return meaning.withheld({word});
	if (define === NO_DEFINITIONS) return meaning.notEnglish({word, common});
	const definition = define(entry.word);
	if (!definition) return meaning.noDefinition({word});
	return meaning.defined({word, wordClass: wordClass(say, entry.word, definition), gloss: definition.gloss});
}

/** A sentence about the selected word, with the word itself picked out. */
function Meaning({entry, define, width}: {entry: ListedWord; define: Define; width: number}) {
	const word = asSpelled(entry);
	const lines = wrapped(meaningOf(useSay(), entry, define), width, 2).join('\n');
	const start = Math.max(0, lines.indexOf(word));
	return (
		<Text>
			{lines.slice(0, start)}
			<Tint tone="accent" bold>
				{lines.slice(start, start + word.length)}
			</Tint>
			{lines.slice(start + word.length)}
		</Text>
	);
}

type Props = {board: Board; review: Review; neglected: readonly TileUse[]; width: number; rows: number};

/** When the words came, and then the tiles that were neglected. What does not fit is left out from the end. */
function PaceChart({board, review, neglected, width, rows}: Props) {
	const say = useSay();
	const {pace: text} = say.reviewScreen;
	const pace = paceOf(review);
	const note = (line: string, tone: Tone = 'muted') => <Tint tone={tone}>{cut(line, width)}</Tint>;
	const bars = pace?.counts.map((count, part) => {
		const label = partName(pace, part).padStart(partName(pace, pace.counts.length - 1).length);
		return (
			<>
				{`${label} `}
				<Bar share={count / Math.max(...pace.counts)} width={width - label.length - 5} tone="cool" />
				{String(count).padStart(4)}
			</>
		);
	});
	const lines = [
		...(pace && bars
			? [note(text.title({time: formatSeconds(pace.secondsEach)})), ...bars, note(lullLine(say, pace)), ' ']
			: [note(text.untimed()), ' ']),
		note(neglected.length > 0 ? text.neglected() : text.noneNeglected()),
		...neglected.map(tile => note(neglectLine(say, board, tile), 'warm')),
	];
	return lines.slice(0, rows).map((line, row) => (
		<Text key={row} wrap="truncate">
			{line}
		</Text>
	));
}

/** What the list is narrowed to, or else its order. */
function aboutList(say: Catalogue, {narrowing, order}: Screen<'review'>, board: Board, list: List): string {
	const {filters, orders} = say.reviewScreen;
	const {field, missed, cell} = narrowing;
	const tile = cell !== undefined && board.tiles[cell];
	const parts = [
		missed && filters.missed(),
		field.text && filters.text(field),
		tile && filters.tile({tile: tileFace(tile)}),
	];
	return parts.filter(Boolean).join(', ') || (isSortable(list) ? orders[order]() : '');
}

/** The totals of a board that nobody has played, with and without the points of the words that are withheld. */
function unplayedHeadings(say: Catalogue, {all, commonTotal: common, possible}: Review): string[] {
	const totals = {words: all.length, common, points: totalPoints(all)};
	return [Math.max(0, possible - totals.points), 0].map(withheld => say.reviewScreen.unplayed({...totals, withheld}));
}

function Words({screen, ui, width}: Omit<ScreenProps<'review'>, 'define'> & {width: number}) {
	const {reviewScreen: text, roundResult, count} = ui.say;
	const list = listOn(screen, ui);
	const {id, words} = list;
	const about = aboutList(ui.say, screen, sheetOf(screen, ui).board, list);
	const [found, total] = [screen.selected + 1, words.length];
	const place = width >= 14 ? count.partOf({found, total}) : `${found}/${total}`;
	const empty = id === 'bestMisses' ? roundResult.noMiss() : id === 'found' ? text.noneFound() : text.noneOnBoard();
	return (
		<>
			<Tint tone={isNarrowed(screen.narrowing) ? 'warm' : 'muted'}>
				{words.length > 0
					? spread(width >= 24 ? about : '', place, width)
					: wrapped(isNarrowed(screen.narrowing) ? text.noneFits({filters: about}) : empty, width, 3).join('\n')}
			</Tint>
			<WordList words={words} selected={screen.selected} width={width} rows={listRows(screen, ui)} />
		</>
	);
}

function ReviewBody({screen, ui, define}: ScreenProps<'review'>) {
	const {board, rules, review} = sheetOf(screen, ui);
	const {id, words} = listOn(screen, ui);
	const isPace = id === 'pace';
	const chosen = words[screen.selected];
	const areas = reviewAreas(screen, ui);
	const {size, panel, caption} = areas;
	const width = inside(panel.width);
	const neglected = isPace ? neglectedTiles(board, review) : [];
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={board}
					size={size}
					quarterTurns={ui.play?.draft.quarterTurns}
					path={screen.choosing === 'tile' ? undefined : chosen?.path}
					cursor={screen.narrowing.cell}
					hinted={isPace ? neglected.map(({cell}) => cell) : undefined}
					rules={rules}
				/>
			}
			panel={
				<Panel
					title={<Tabs lists={listsOf(screen, ui)} open={id} width={panel.width - 6} />}
					width={panel.width}
					height={panel.height}
				>
					{isPace ? (
						<PaceChart board={board} review={review} neglected={neglected} width={width} rows={panel.height - 2} />
					) : (
						<Words screen={screen} ui={ui} width={width} />
					)}
				</Panel>
			}
			caption={
				screen.choosing === 'text' ? (
					<>
						<Prompt field={screen.narrowing.field} width={caption.width} />
						<Tint tone="muted">{ui.say.reviewScreen.findPrompt()}</Tint>
					</>
				) : neglected.length > 0 ? (
					<Paragraph text={ui.say.reviewScreen.pace.caption()} width={caption.width} rows={2} tone="muted" />
				) : (
					chosen && <Meaning entry={chosen} define={defineIn(rules, define)} width={caption.width} />
				)
			}
		/>
	);
}

/** A board with its words in lists, to look through after a round. */
export const reviewKind: ScreenKind<'review', ReviewEvent> = {
	header: (screen, ui) => (reviewAreas(screen, ui).header < headerRows(ui.window) ? 'one-row' : undefined),
	heading(screen, ui) {
		const {title, review, unplayed} = sheetOf(screen, ui);
		const {say} = ui;
		if (unplayed) return unplayedHeadings(say, review);
		const standing = review.targetCount > 0 ? targetsLine(say, review) : say.ranks[review.rank]();
		const figures = {points: review.score, possible: review.possible};
		const score = title ? say.reviewScreen.titledScore({title, ...figures}) : say.reviewScreen.score(figures);
		return [[score, commonShare(say, review), standing].join(' · '), `${score} · ${standing}`, score];
	},
	keys: reviewKeys,
	focus(screen, ui) {
		if (screen.choosing !== 'text') return undefined;
		const {language} = sheetOf(screen, ui).rules;
		return {
			field: screen.narrowing.field,
			accept: text => upper(foldIn(language, text)).trim().slice(0, MAX_WORD_LENGTH),
			put: field => show(ui, {...screen, ...narrowing(screen, ui, {field}, 'text')}),
		};
	},
	update(_, ui, {word}) {
		const refused = playIn(ui).refused.map(entry => (entry.word === word ? {...entry, added: true} : entry));
		return [withPlay(ui, {refused}), [{type: 'add-word', word}]];
	},
	Body: ReviewBody,
};
