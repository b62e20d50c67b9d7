import {Text} from 'ink';
import type {GameState} from '../../../core/game/state.ts';
import {describeSave} from '../../text/game-text.ts';
import {listKeys, on} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap} from '../components/Tint.tsx';
import type {Controller, Screen} from '../controller.ts';
import {bodyRows, scrollTop} from '../layout.ts';
import {sitDown} from '../sitting.ts';
import {showMenu} from './menu.tsx';

export function savesScreen(app: Controller, saves: GameState[], selected = 0, asking = false): Screen {
	const game = saves[selected]!;
	const rows = () => bodyRows(app.window) - 4;
	const show = (index: number, ask = false) => app.show(savesScreen(app, saves, index, ask));

	async function discard(): Promise<void> {
		await app.lobby.discard(game);
		const rest = saves.filter(other => other !== game);
		if (rest.length === 0) await showMenu(app);
		else app.show(savesScreen(app, rest, Math.min(selected, rest.length - 1)));
	}

	return {
		heading: () => 'Saved games, the latest first.',
		keys: () =>
			asking
				? [
						on('y', 'discard', discard),
						on('n', undefined, () => show(selected)),
						on('escape', 'keep', () => show(selected)),
					]
				: [
						listKeys({selected, length: saves.length, page: rows(), does: 'move'}, show),
						on('enter', 'continue', async () => sitDown(app, await app.lobby.resume(game.id))),
						{...on('d', 'discard', () => show(selected, true)), keys: ['d', 'delete']},
						on('escape', 'back', () => showMenu(app, 'Saved games')),
					],
		body() {
			const top = scrollTop(selected, saves.length, rows());
			const choices = saves.slice(top, top + rows()).map(save => ({label: describeSave(save), detail: save.day}));
			return (
				<>
					<Choices choices={choices} selected={selected - top} />
					<Gap />
					<Text bold>{asking ? 'Discard this game for good?' : ' '}</Text>
				</>
			);
		},
	};
}
