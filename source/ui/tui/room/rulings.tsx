// Where a room's leader allows a word that the dictionary lacks, or takes a ruling back.
import {findPath} from '../../../core/board/trace.ts';
import type {Ruling} from '../../../core/game/state.ts';
import {isShown} from '../../../core/game/view.ts';
import {ALLOW_KEYS, STRIKE} from '../../text/entries.ts';
import {BACK, on, opening, selectionKeys, sending} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {isGuest, type UiState, viewAs} from '../state.ts';
import {spread} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {headerRows, playAreas, scrollTop} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph, pointed, Selectable} from '../widgets/Tint.tsx';

const disputedIn = (ui: UiState) => (isGuest(ui) ? undefined : ui.room?.view.controls?.disputed);

const ruling = (word: string, ruling: Ruling | null) => sending({type: 'rule', word, ruling});

/** The leader's keys after a round: to see the refused words, and to strike the `selected` one. */
export const rulingKeys = (ui: UiState, selected?: string) =>
	disputedIn(ui)
		? [
				selected !== undefined && on(STRIKE, ui.say.listScreen.keys.strike(), ruling(selected, 'struck')),
				on(ALLOW_KEYS, ui.say.show.keys.refused(), opening({name: 'rulings', selected: 0})),
			]
		: [];

const areasIn = (ui: UiState) => playAreas(ui.window, viewAs(ui, isShown).shape);

export const rulingsKind: ScreenKind<'rulings'> = {
	header: (_, ui) => (areasIn(ui).header < headerRows(ui.window) ? 'one-row' : undefined),
	heading: (_, {say}) => [say.rulingsScreen.heading(), say.rulingsScreen.title()],
	keys({selected}, ui) {
		const {keys, listScreen} = ui.say;
		const words = disputedIn(ui) ?? [];
		const chosen = words[selected] ?? words.at(-1);
		return [
			chosen &&
				(chosen.ruling === 'allowed'
					? on(STRIKE, listScreen.keys.strike(), ruling(chosen.word, null))
					: on(ALLOW_KEYS, keys.allow(), ruling(chosen.word, 'allowed'))),
			selectionKeys({selected, length: words.length, page: areasIn(ui).panel.height - 2, does: keys.move()}),
			on('escape', keys.back(), BACK),
		];
	},
	Body({screen, ui}) {
		const text = ui.say.rulingsScreen;
		const [words, {board}, areas] = [disputedIn(ui) ?? [], viewAs(ui, isShown), areasIn(ui)];
		const {width, height} = areas.panel;
		const selected = Math.min(screen.selected, words.length - 1);
		const top = scrollTop(selected, words.length, height - 2);
		const chosen = words[selected];
		return (
			<PlayLayout
				areas={areas}
				board={<Grid board={board} size={areas.size} path={chosen && findPath(board, chosen.word)} />}
				panel={
					<Panel title={text.title()} width={width} height={height}>
						{words.length === 0 && <Paragraph text={text.none()} width={inside(width)} rows={3} tone="muted" />}
						{words.slice(top, top + height - 2).map(({word, count, ruling}, row) => {
							const note = ruling && (width > 24 ? text[ruling]() : {allowed: '✓', struck: '✗'}[ruling]);
							return (
								<Selectable
									key={word}
									selected={top + row === selected}
									tone={ruling && (ruling === 'allowed' ? 'good' : 'bad')}
								>
									{spread(pointed(top + row === selected, ui.say.spelled(word)), note ?? `×${count}`, inside(width))}
								</Selectable>
							);
						})}
					</Panel>
				}
				caption={null}
			/>
		);
	},
};
