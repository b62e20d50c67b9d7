import type {Profile} from '../../client/profile.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import type {Define} from '../../core/words/dictionary.ts';
import type {Environment} from '../../host/environment.ts';
import type {RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {boardLines} from '../text/board.ts';
import {clockFace, listed} from '../text/format.ts';
import {triesText} from '../text/game.ts';
import {listLeftLine} from '../text/word-list.ts';
import type {Dialogue, Heard} from './dialogue.ts';
import type {GameLink} from './game-link.ts';

/** What every part of a plain game works with. */
export type Scene = {
	say: Catalogue;
	dialogue: Dialogue;
	game: GameLink;
	profile: Profile;
	define: Define;
	after: Environment['after'];
	/** Resolves once the game so far is in the player's records. */
	saved(): Promise<unknown>;
};

/** The scene of a game in a room. A link that has had a room never loses it. */
export type RoomScene = Scene & {game: {room: RoomView}};
export const isInRoom = (scene: Scene): scene is RoomScene => scene.game.room !== undefined;

/** The next line without taking it, unless the game first moves on so that `holds` is false. */
export async function peekWhile({dialogue, game}: Scene, holds: () => boolean): Promise<Heard> {
	if (!holds()) return {kind: 'interrupted'};
	let unsubscribe = () => {};
	try {
		return await dialogue.peek(stop => {
			unsubscribe = game.subscribe(() => holds() || stop());
		});
	} finally {
		unsubscribe();
	}
}

export async function listenWhile(scene: Scene, holds: () => boolean): Promise<Heard> {
	const heard = await peekWhile(scene, holds);
	return heard.kind === 'interrupted' ? heard : scene.dialogue.listen();
}

/** The board's rows, under what it hides of a list. No lines while it is hidden. */
export const visibleBoard = (say: Catalogue, view: View) =>
	view.board ? [listLeftLine(say, view), ...boardLines(say, view.board)] : [];

export const foundSoFar = (say: Catalogue, {words}: View) =>
	words.length > 0 ? say.plainTurn.foundSoFar({points: totalPoints(words), words: listed(say, words)}) : undefined;

export function timeLeft(say: Catalogue, view: View): string | undefined {
	if (view.remaining) return say.plainTurn.timeLeft({time: clockFace(view.remaining)});
	return view.triesLeft ? `${triesText(say, view)}.` : undefined;
}
