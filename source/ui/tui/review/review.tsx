import {Text} from 'ink';
import {Fragment} from 'react';
import {tileFace} from '../../../core/board/notation.ts';
import {neglectedTiles} from '../../../core/coach/pace.ts';
import {range} from '../../../core/numbers.ts';
import {type Define, defineIn} from '../../../core/words/dictionary.ts';
import {foldIn, type Language} from '../../../core/words/language.ts';
import {MAX_WORD_LENGTH} from '../../../core/words/letters.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {asSpelled} from '../../text/format.ts';
import {meaningLine} from '../../text/review.ts';
import {refusalReason} from '../../text/verdicts.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {ReviewPage, Screen} from '../screen-data.ts';
import {playIn} from '../state.ts';
import {show, withPlay} from '../transitions.ts';
import {cut, fitting, spread, widthOf, wrapped} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {headerRows} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {useSay} from '../widgets/say.ts';
import {Prompt} from '../widgets/TextField.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import {PaceChart} from './PaceChart.tsx';
import {reviewHeadings} from './review-heading.ts';
import {listRows, narrowing, type ReviewEvent, reviewAreas, reviewKeys} from './review-keys.ts';
import {isNarrowed, isSortable, type List, type ListId, listOn, listsOf, orderName, sheetOf} from './review-lists.ts';
import {type ListedWord, WordList} from './WordList.tsx';

/** The lists' names. Where they do not all fit, those around the open one are shown, and a mark stands for the rest. */
function Tabs({lists, open, width}: {lists: readonly List[]; open: ListId; width: number}) {
	const {reviewScreen: text} = useSay();
	const place = lists.findIndex(({id}) => id === open);
	const names = lists.map(({id}) => (id === open ? `[${text.lists[id]()}]` : text.lists[id]()));
	const run = (first: number, end: number) => [
		...(first > 0 ? ['‹'] : []),
		...names.slice(first, end),
		...(end < names.length ? ['›'] : []),
	];
	const longestFirst = range(names.length).flatMap(dropped =>
		range(dropped + 1).map(first => run(first, names.length - dropped + first)),
	);
	const shown = longestFirst.find(run => run.includes(names[place] ?? '') && widthOf(run.join(' ')) <= width);
	if (!shown) {
		const name = open === 'bestMisses' ? text.bestMissesShort() : text.lists[open]();
		return (
			<Tint tone="accent" bold>
				{cut(fitting(width, `‹${name}›`, name), width)}
			</Tint>
		);
	}
	const gap = widthOf(shown.join('  ')) <= width ? '  ' : ' ';
	return shown.map((name, index) => (
		<Fragment key={name}>
			{index > 0 && gap}
			<Tint tone={name === names[place] ? 'accent' : 'muted'} bold={name === names[place]}>
				{name}
			</Tint>
		</Fragment>
	));
}

function meaningOf(say: Catalogue, entry: ListedWord, define: Define, language: Language, width: number): string {
	const {meaning} = say.reviewScreen;
	const {refused} = entry;
	const word = asSpelled(say, entry);
	if (!refused) return meaningLine(say, entry, defineIn({language}, define));
	if (refused.added) return meaning.added({word});
	const reason = refusalReason(say, {code: 'unknown', why: refused.why});
	const invitation = meaning.refused({word, reason});
	// The footer names the key too.
	return wrapped(invitation, width, 3).length < 3 ? invitation : say.locale.labelled({label: word, text: reason});
}

/** A sentence about the selected word, with the word itself picked out. */
function Meaning({
	entry,
	define,
	language,
	width,
}: {
	entry: ListedWord;
	define: Define;
	language: Language;
	width: number;
}) {
	const say = useSay();
	const word = asSpelled(say, entry);
	const lines = wrapped(meaningOf(say, entry, define, language, width), width, 2).join('\n');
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

/** What the list is narrowed to, or else its order. */
function aboutList(
	say: Catalogue,
	{narrowing, order}: Screen<'review'>,
	{board, puzzle}: ReviewPage,
	list: List,
): string {
	const {filters, orders} = say.reviewScreen;
	const {field, missed, cell} = narrowing;
	const tile = cell !== undefined && board.tiles[cell];
	const parts = [
		missed && filters.missed(),
		field.text && filters.text(field),
		tile && filters.tile({tile: tileFace(tile, say)}),
	];
	return parts.filter(Boolean).join(', ') || (isSortable(list) ? orders[orderName(order, puzzle)]() : '');
}

function Words({screen, ui, width}: Omit<ScreenProps<'review'>, 'define'> & {width: number}) {
	const {reviewScreen: text, roundResult, count} = ui.say;
	const list = listOn(screen, ui);
	const {id, words} = list;
	const about = aboutList(ui.say, screen, sheetOf(screen, ui), list);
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
			<WordList
				sheet={sheetOf(screen, ui)}
				words={words}
				selected={screen.selected}
				width={width}
				rows={listRows(screen, ui)}
			/>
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
						<PaceChart sheet={sheetOf(screen, ui)} top={screen.selected} width={width} rows={panel.height - 2} />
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
					<Paragraph
						text={ui.say.reviewScreen.pace[caption.width >= 60 ? 'caption' : 'captionShort']()}
						width={caption.width}
						rows={2}
						tone="muted"
					/>
				) : (
					chosen && <Meaning entry={chosen} define={define} language={rules.language} width={caption.width} />
				)
			}
		/>
	);
}

/** A board with its words in lists, to look through after a round. */
export const reviewKind: ScreenKind<'review', ReviewEvent> = {
	header: (screen, ui) => (reviewAreas(screen, ui).header < headerRows(ui.window) ? 'one-row' : undefined),
	heading: (screen, ui) => reviewHeadings(ui.say, sheetOf(screen, ui)),
	keys: reviewKeys,
	focus(screen, ui) {
		if (screen.choosing !== 'text') return undefined;
		const {language} = sheetOf(screen, ui).rules;
		return {
			field: screen.narrowing.field,
			accept: text => ui.say.upper(foldIn(language, text)).trim().slice(0, MAX_WORD_LENGTH),
			put: field => show(ui, {...screen, ...narrowing(screen, ui, {field}, 'text')}),
		};
	},
	update(_, ui, {word, added}) {
		const refused = playIn(ui).refused.map(entry => (entry.word === word ? {...entry, added} : entry));
		return [withPlay(ui, {refused}), [{type: 'own-word', word, added, language: playIn(ui).view.rules.language}]];
	},
	Body: ReviewBody,
};
