import {Text} from 'ink';
import {memo} from 'react';
import {findPath} from '../../../core/board/trace.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {isListed, type ListEntry, pointsOnList} from '../../../core/game/paper.ts';
import {isUnnamed} from '../../../core/game/players.ts';
import {canBeRuledOn} from '../../../core/game/rulings.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {playerIn, type View} from '../../../core/game/view.ts';
import {range} from '../../../core/numbers.ts';
import {textOf} from '../../terminal/keys.ts';
import {ALLOW_KEY, ALLOW_KEYS, entryLine, listOf, STRIKE} from '../../text/entries.ts';
import {nameOf} from '../../text/game.ts';
import {acting, changing, choiceKeys, fieldKeys, type Option, on, opening} from '../bindings.ts';
import {boardAreas, boardHeader} from '../play/board-areas.ts';
import {leaveKey} from '../play/pause.tsx';
import {turnKey} from '../play/play-keys.ts';
import {editDraft, guessAccepter} from '../play/play-update.ts';
import {type EventOn, type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {playIn, type UiState, viewIn} from '../state.ts';
import {show} from '../transitions.ts';
import {type Choice, Choices} from '../widgets/Choices.tsx';
import {cut, fitting, spread} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {useSay} from '../widgets/say.ts';
import {Prompt} from '../widgets/TextField.tsx';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {entryAt, type ListEvent, updateList} from './list-update.ts';
import {ownDiceScreen} from './own-dice.tsx';

const GAP = 2;

/** How an entry is drawn on a list. */
function lookOf(entry: ListEntry): {mark: string; tone: Tone; worth?: number} {
	if (entry.kind !== 'accepted')
		return entry.ruling === 'struck' ? {mark: STRIKE, tone: 'muted'} : {mark: '✗', tone: 'bad'};
	return {
		mark: entry.ruling ? ALLOW_KEY : entry.isGiven ? '★' : '✓',
		tone: entry.ruling ? 'warm' : 'good',
		worth: entry.points,
	};
}

type Props = {list: readonly ListEntry[]; summary: string; selected?: number; width: number; rows: number};

/** One person's list in columns, in the order of their paper, under its `summary`. It keeps the selected or the last word in sight. */
const ListEntries = memo(({list, summary, selected, width, rows}: Props) => {
	const say = useSay();
	const wanted = Math.min(width, 5 + list.reduce((longest, {word}) => Math.max(longest, word.length), 6));
	const columns = Math.floor((width + GAP) / (wanted + GAP));
	const each = Math.min(wanted + 4, Math.floor((width + GAP) / columns) - GAP);
	// One column moves a row at a time, and several move a column at a time.
	const step = columns > 1 ? rows : 1;
	const first = step * Math.max(0, Math.ceil(((selected ?? list.length - 1) + 1 - columns * rows) / step));
	const [above, below] = [first, Math.max(0, list.length - first - columns * rows)];
	const hidden = [above > 0 && `↑${above}`, below > 0 && `↓${below}`].filter(Boolean).join(' ');
	const lines = range(Math.min(rows, list.length)).map(row => (
		<Text key={row} wrap="truncate">
			{range(columns).map(column => {
				const index = first + column * rows + row;
				const entry = list[index];
				if (!entry) return column === 0 && ' ';
				const {mark, tone, worth} = lookOf(entry);
				return (
					<Text key={column}>
						{column > 0 && ' '.repeat(GAP)}
						<Selectable selected={index === selected} tone={tone}>
							{spread(`${mark} ${say.spelled(entry.word)}`, String(worth ?? ''), each)}
						</Selectable>
					</Text>
				);
			})}
		</Text>
	));
	return (
		<>
			<Tint tone="muted">{hidden ? spread(summary, hidden, width) : cut(summary, width)}</Tint>
			{lines}
		</>
	);
});

/** The arguments of a message that says whose list it is. */
function ownerOf(view: View, seat: number) {
	const player = playerIn(view, seat);
	return {name: player.name, isYou: isUnnamed(player)};
}

/** The verdict on the selected word, or else on the last one typed. */
function remarkOn(screen: Screen<'list'>, ui: UiState, width: number): {tone: Tone; text: string} {
	const {outcome, draft, view} = playIn(ui);
	const {say} = ui;
	const text = say.listScreen;
	if (meansQuit(draft.text)) return {tone: 'muted', text: text.enterEnds()};
	if (screen.retyping) return {tone: 'warm', text: text.enterReplaces({word: say.spelled(screen.retyping)})};
	if (draft.text.startsWith(STRIKE))
		return {tone: 'warm', text: fitting(width, text.strikePrompt(), text.strikePromptShort())};
	const isLeftOff = screen.selected === undefined && outcome?.kind === 'refused' && !isListed(outcome);
	const entry: ListEntry | undefined = isLeftOff ? outcome : entryAt(ui, screen);
	if (!entry) return {tone: 'muted', text: fitting(width, text.prompt(ownerOf(view, screen.seat)), text.promptShort())};
	if (entry.kind === 'accepted') return {tone: 'good', text: `✓ ${entryLine(say, entry, say.spelled)}`};
	const verdict = `✗ ${entryLine(say, entry, say.spelled)}`;
	const withAdvice = canBeRuledOn(entry) ? text.howToAllow({verdict, key: ALLOW_KEY}) : verdict;
	return {tone: 'bad', text: fitting(width, withAdvice, verdict)};
}

function List({screen, ui}: ScreenProps<'list'>) {
	const {view, draft} = playIn(ui);
	// There is no board for a moment, until the host has the letters of the players' own dice.
	if (!view.board) return null;
	const {seat, selected} = screen;
	const {say} = ui;
	const player = playerIn(view, seat);
	const people = peopleOf(view);
	const list = listOf(view, seat);
	const areas = boardAreas(ui);
	const {size, panel, caption} = areas;
	const room = inside(panel.width);
	const remark = remarkOn(screen, ui, caption.width);
	const chosen = selected === undefined ? undefined : list[selected];
	const points = say.count.points({count: pointsOnList(list)});
	const {hidden = 0} = view.list ?? {};
	const sums = [
		points,
		...(hidden > 0 ? [say.wordList.leftShort({left: hidden - list.filter(({isGiven}) => isGiven).length})] : []),
		say.count.words({count: list.filter(({kind}) => kind === 'accepted').length}),
		...(player.minLength ? [say.topTen.minLength({minLength: player.minLength})] : []),
	];
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={view.board}
					size={size}
					quarterTurns={draft.quarterTurns}
					path={(chosen && findPath(view.board, chosen.word)) ?? draft.path}
					broken={Boolean(draft.fault) && !draft.text.startsWith(STRIKE)}
				/>
			}
			panel={
				<Panel
					title={fitting(panel.width - 6, say.listScreen.title(ownerOf(view, seat)), nameOf(say, player))}
					note={say.count.partOf({found: people.indexOf(seat) + 1, total: people.length})}
					tone="accent"
					width={panel.width}
					height={panel.height}
				>
					<ListEntries
						summary={fitting(room, sums.join(' · '), sums.slice(0, hidden > 0 ? 2 : 1).join(' · '), points)}
						list={list}
						selected={selected}
						width={room}
						rows={panel.height - 3}
					/>
				</Panel>
			}
			caption={
				<>
					<Prompt field={draft.field} width={caption.width} />
					<Tint tone={remark.tone}>{cut(remark.text, caption.width)}</Tint>
				</>
			}
		/>
	);
}

/** One person's list, typed in after a round on paper. */
export const listKind: ScreenKind<'list', ListEvent> = {
	header: (_, ui) => boardHeader(ui),
	heading: (_, {say}) => [say.listScreen.heading(), say.listScreen.headingShort()],

	keys({seat, selected, retyping}, ui) {
		const {view, draft} = playIn(ui);
		const {keys, backTabKey} = ui.say.listScreen;
		const {length} = listOf(view, seat);
		const word = selected === undefined ? undefined : listOf(view, seat)[selected]?.word;
		const isSelected = word !== undefined;
		const select = (index: number) => changing({selected: index < length ? Math.max(0, index) : undefined});
		return [
			isSelected && on('enter', keys.retype(), {...own('retype'), word}),
			isSelected && {
				...on(['delete', 'backspace'], undefined, {...own('erase'), word}),
				footer: ['delete', keys.erase()],
			},
			on(['enter', ' ', ',', ';'], undefined, own('submit')),
			on('tab', seat === peopleOf(view).at(-1) ? keys.done() : keys.next(), {...own('move'), by: 1}),
			{
				keys: draft.text === '' && length > 0 ? ['up', 'down'] : [],
				footer: isSelected ? undefined : ['↑↓', keys.correct()],
				event: ({name}) => select((selected ?? length) + (name === 'up' ? -1 : 1)),
			},
			on(ALLOW_KEYS, ui.say.keys.allow(), {...own('rule'), ruling: 'allowed'}),
			{...on(STRIKE, keys.strike(), {...own('rule'), ruling: 'struck'}), keys: isSelected ? [STRIKE] : []},
			view.rules.ownDice &&
				!isSelected && {...on('ctrl-e', undefined, opening(ownDiceScreen(view))), footer: ['^E', keys.dice()]},
			{...on('shift-tab', undefined, {...own('move'), by: -1}), footer: [backTabKey(), keys.previous()]},
			{...on('ctrl-r', undefined, own('turn')), footer: turnKey(ui.say).footer},
			isSelected || retyping ? on('escape', keys.cancel(), own('cancel')) : leaveKey(ui),
			on('?', ui.say.keys.help(), opening({name: 'help', rules: view.rules, top: 0})),
			{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
			fieldKeys(),
		];
	},

	focus({seat, retyping}, ui) {
		const {view, draft} = playIn(ui);
		if (!view.board) return undefined;
		return {
			field: draft.field,
			accept: guessAccepter(ui),
			put: field => show(editDraft(ui, {type: 'type', field}), {name: 'list', seat, retyping}),
		};
	},

	update: updateList,
	Body: List,
};

const reopening = (seat: number) => ({...own('reopen'), seat});

type Reopen = OwnEvent<'reopen', {seat: number}>;

function optionsIn(ui: UiState): (Choice & Option<EventOn<'lists-done', Reopen>>)[] {
	const view = viewIn(ui);
	const lists = peopleOf(view).map(seat => {
		const list = listOf(view, seat);
		const refused = list.filter(({kind}) => kind === 'refused').length;
		return {
			label: ui.say.listScreen.title(ownerOf(view, seat)),
			detail: ui.say.listsDoneScreen.counts({words: list.length - refused, refused}),
			event: reopening(seat),
		};
	});
	return [{label: ui.say.listsDoneScreen.compare(), event: acting('compare')}, ...lists];
}

/** The last chance to correct a list. */
export const listsDoneKind: ScreenKind<'lists-done', Reopen> = {
	heading: (_, {say}) => [say.listsDoneScreen.heading(), say.listsDoneScreen.headingShort()],
	keys: ({selected}, ui) => [
		...choiceKeys(ui.say, optionsIn(ui), selected),
		on(['escape', 'shift-tab'], ui.say.keys.back(), reopening(Math.max(...peopleOf(viewIn(ui))))),
	],
	update: (_, ui, {seat}) => show(ui, {name: 'list', seat}),
	Body({screen, ui}) {
		const width = widthWithin(ui.window, 64);
		return (
			<Panel title={ui.say.listsDoneScreen.title()} width={width} tone="cool">
				<Choices choices={optionsIn(ui)} selected={screen.selected} width={inside(width)} />
			</Panel>
		);
	},
};
