import {findPath} from '../../../core/board/trace.ts';
import {challengeOfMade, codeOfMade} from '../../../core/maker/make.ts';
import {sum, wrap} from '../../../core/numbers.ts';
import {withheldLine} from '../../text/maker-text.ts';
import {plural, upper} from '../../text/phrases.ts';
import {BACK, changing, doing, listKeys, on, sideKeys} from '../bindings.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {Choices} from '../widgets/Choices.tsx';
import {fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {playAreas, scrollTop} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

const areasOf = ({boards}: Screen<'made'>, {window}: UiState) => playAreas(window, boards[0]!.board);

function Made({screen, ui}: ScreenProps<'made'>) {
	const {boards, shown, selected, remark} = screen;
	const made = boards[shown]!;
	const {board, planted} = made;
	const areas = areasOf(screen, ui);
	const {size, panel, caption} = areas;
	const rows = panel.height - 2;
	const top = scrollTop(selected, planted.length, rows);
	const note = remark ?? withheldLine(made);
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={board} size={size} path={findPath(board, planted[selected]!)} />}
			panel={
				<Panel
					title={fitting(panel.width - 6, `Board ${shown + 1} of ${boards.length}`, `${shown + 1}/${boards.length}`)}
					width={panel.width}
					height={panel.height}
				>
					<Choices
						choices={planted.slice(top, top + rows).map(word => ({label: upper(word)}))}
						selected={selected - top}
						width={inside(panel.width)}
					/>
				</Panel>
			}
			caption={
				<Paragraph
					text={note ?? 'A friend who pastes the code hunts for these words without seeing them.'}
					width={caption.width}
					rows={2}
					tone={note ? 'warm' : 'muted'}
				/>
			}
		/>
	);
}

/** The boards that the maker has built, each with its words. */
export const madeKind: ScreenKind<'made'> = {
	header: (screen, ui) => (areasOf(screen, ui).header === 1 ? 'one-row' : undefined),
	heading: ({boards}) =>
		`${plural(sum(boards.map(({planted}) => planted.length)), 'word')} on ${plural(boards.length, 'board')}.`,
	keys({boards, shown, selected, title}) {
		const made = boards[shown]!;
		return [
			boards.length > 1 &&
				sideKeys('board', by => changing({shown: wrap(shown + by, boards.length), selected: 0, remark: undefined})),
			listKeys({selected, length: made.planted.length, does: 'word'}, selected => changing({selected})),
			on('enter', 'play', {type: 'try-out', launch: {type: 'challenge', challenge: challengeOfMade(made)}}),
			on('c', 'codes', {
				type: 'share',
				about: 'Whoever pastes one of these into Boggle plays that board.',
				lines: boards.map(codeOfMade),
			}),
			on('p', 'page to print', doing({type: 'print', boards, title})),
			on('escape', 'back', BACK),
		];
	},
	Body: Made,
};
