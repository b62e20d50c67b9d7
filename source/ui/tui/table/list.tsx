import {Text} from 'ink';
import {memo} from 'react';
import {findPath} from '../../../core/board/trace.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {canBeRuledOn, isListed, type ListEntry, pointsOnList} from '../../../core/game/paper.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {range} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {textOf} from '../../terminal/keys.ts';
import {ALLOW, entryLine, possessive, STRIKE} from '../../text/entries.ts';
import {plural, points, upper} from '../../text/format.ts';
import {changing, fieldKeys, on, opening} from '../bindings.ts';
import {boardAreas, boardHeader} from '../play/board-areas.ts';
import {leaving} from '../play/pause.tsx';
import {editDraft, guessAccepter} from '../play/play-update.ts';
import {own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {show} from '../transitions.ts';
import {cut, fitting, spread} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Prompt} from '../widgets/TextField.tsx';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {entryAt, type ListEvent, listIn, updateList} from './list-update.ts';
import {ownDiceScreen} from './own-dice.tsx';

const GAP = 2;

function lookOf(entry: ListEntry) {
	if (entry.kind === 'accepted')
		return {
			mark: entry.ruling ? ALLOW : '✓',
			tone: entry.ruling ? 'warm' : 'good',
			worth: String(entry.points),
		} as const;
	return entry.ruling === 'struck'
		? ({mark: STRIKE, tone: 'muted', worth: ''} as const)
		: ({mark: '✗', tone: 'bad', worth: ''} as const);
}

type Props = {list: readonly ListEntry[]; selected?: number; width: number; rows: number};

/** One person's list in columns, in the order of their paper. It keeps the selected or the last word in sight. */
const ListEntries = memo(({list, selected, width, rows}: Props) => {
	const wanted = Math.min(width, 5 + list.reduce((longest, {word}) => Math.max(longest, word.length), 6));
	const columns = Math.floor((width + GAP) / (wanted + GAP));
	const each = Math.min(wanted + 4, Math.floor((width + GAP) / columns) - GAP);
	// One column moves a row at a time, and several move a column at a time.
	const step = columns > 1 ? rows : 1;
	const first = step * Math.max(0, Math.ceil(((selected ?? list.length - 1) + 1 - columns * rows) / step));
	return range(Math.min(rows, list.length)).map(row => (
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
							{spread(`${mark} ${upper(entry.word)}`, worth, each)}
						</Selectable>
					</Text>
				);
			})}
		</Text>
	));
});

/** The verdict on the selected word, or else on the last one typed. */
function remarkOn(screen: Screen<'list'>, ui: UiState, width: number): {tone: Tone; text: string} {
	const {outcome, draft, view} = ui.play!;
	if (meansQuit(draft.text)) return {tone: 'muted', text: 'Enter ends this list.'};
	if (screen.retyping) return {tone: 'warm', text: `Enter puts this in place of ${upper(screen.retyping)}.`};
	if (draft.text.startsWith(STRIKE))
		return {
			tone: 'warm',
			text: fitting(
				width,
				'Type the word to strike out. Enter alone strikes the last.',
				'Type the word to strike out.',
			),
		};
	const isTurnedAway = screen.selected === undefined && outcome?.kind === 'refused' && !isListed(outcome);
	const entry: ListEntry | undefined = isTurnedAway ? outcome : entryAt(ui, screen);
	if (!entry) {
		const whose = possessive(view.players[screen.seat]!.name).replace(/^Your$/, 'your');
		return {
			tone: 'muted',
			text: fitting(
				width,
				`Type ${whose} words, with a space after each. Then press Tab.`,
				'Space after each word, and then Tab.',
			),
		};
	}
	if (entry.kind === 'accepted') return {tone: 'good', text: `✓ ${entryLine(say, entry)}`};
	const line = `✗ ${entryLine(say, entry)}`;
	return {tone: 'bad', text: canBeRuledOn(entry) ? fitting(width, `${line}. Press ${ALLOW} to allow it.`, line) : line};
}

function List({screen, ui}: ScreenProps<'list'>) {
	const {view, draft} = ui.play!;
	// For the moment until the host has the players' own dice.
	if (!view.board) return null;
	const {seat, selected} = screen;
	const {name, minLength} = view.players[seat]!;
	const people = peopleOf(view);
	const list = listIn(ui, seat);
	const areas = boardAreas(ui);
	const {size, panel, caption} = areas;
	const room = inside(panel.width);
	const remark = remarkOn(screen, ui, caption.width);
	const shown = selected === undefined ? undefined : findPath(view.board, list[selected]!.word);
	const sums = [
		points(pointsOnList(list)),
		plural(list.filter(({kind}) => kind === 'accepted').length, 'word'),
		...(minLength ? [`${minLength}+ letters`] : []),
	];
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={view.board}
					size={size}
					quarterTurns={draft.quarterTurns}
					path={shown ?? draft.path}
					broken={Boolean(draft.fault) && !draft.text.startsWith(STRIKE)}
				/>
			}
			panel={
				<Panel
					title={fitting(panel.width - 6, `${possessive(name)} list`, name)}
					note={`${people.indexOf(seat) + 1} of ${people.length}`}
					tone="accent"
					width={panel.width}
					height={panel.height}
				>
					<Tint tone="muted">{cut(fitting(room, sums.join(' · '), sums[0]!), room)}</Tint>
					<ListEntries list={list} selected={selected} width={room} rows={panel.height - 3} />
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
	heading: () => ['Pens down. Each reads their list aloud, and one of you types.', 'Pens down. Type in each list.'],

	keys(screen, ui) {
		const {view, draft} = ui.play!;
		const {seat, selected} = screen;
		const {length} = listIn(ui, seat);
		const [isEmpty, isSelected] = [draft.text === '', selected !== undefined];
		const select = (index: number) => changing({selected: index < length ? Math.max(0, index) : undefined});
		return [
			isSelected && on('enter', 'retype', own('retype')),
			isSelected && {...on(['delete', 'backspace'], undefined, own('erase')), footer: ['Del', 'erase']},
			on(['enter', ' ', ',', ';'], undefined, own('submit')),
			on('tab', seat === peopleOf(view).at(-1) ? 'done' : 'next list', {...own('move'), by: 1}),
			on('shift-tab', undefined, {...own('move'), by: -1}),
			{
				keys: isEmpty && length > 0 ? ['up', 'down'] : [],
				footer: isSelected ? undefined : ['↑↓', 'correct'],
				event: ({name}) => select((selected ?? length) + (name === 'up' ? -1 : 1)),
			},
			on(ALLOW, 'allow', {...own('rule'), ruling: 'allowed'}),
			{...on(STRIKE, 'strike', {...own('rule'), ruling: 'struck'}), keys: isSelected ? [STRIKE] : []},
			view.rules.ownDice &&
				!isSelected && {...on('ctrl-e', undefined, opening(ownDiceScreen(view))), footer: ['^E', 'dice']},
			on('ctrl-r', undefined, own('turn')),
			isSelected || screen.retyping ? on('escape', 'cancel', own('cancel')) : on('escape', 'leave', leaving(ui)),
			on('?', undefined, opening({name: 'help', rules: view.rules, top: 0})),
			{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
			fieldKeys(),
		];
	},

	focus({seat, retyping}, ui) {
		const {view, draft} = ui.play!;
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
