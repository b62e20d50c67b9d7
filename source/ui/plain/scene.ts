import type {Profile} from '../../client/profile.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import type {Define} from '../../core/words/dictionary.ts';
import type {Environment} from '../../host/environment.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {say} from '../messages/temporary.ts';
import {clockFace, listed, points} from '../text/format.ts';
import {triesText} from '../text/game.ts';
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
};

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

export const foundSoFar = ({words}: View) =>
	words.length > 0 ? `Found so far, for ${points(totalPoints(words))}: ${listed(words)}` : undefined;

export const timeLeft = (view: View) =>
	view.remaining ? `Time left: ${clockFace(view.remaining)}` : view.triesLeft ? `${triesText(say, view)}.` : undefined;

export const QUESTIONS_LINE = '/help lists more commands, for playing by ear and for after the round.';
