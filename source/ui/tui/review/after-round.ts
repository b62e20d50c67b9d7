import {isMatch, isPuzzle, isSingleRound} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {hasInitials} from '../../../core/records/settings.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {shareOf} from '../../text/review.ts';
import {BACK, type Bindings, type CommonEvent, launching, on, opening} from '../bindings.ts';
import {codeToShare} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {inviteKey} from '../room/invite.tsx';
import type {Screen} from '../screen-data.ts';
import {isGuest, playIn, type UiState, viewIn} from '../state.ts';

/** The label of the key for another game. A daily or a challenge has no next one, so it names Classic, which starts. */
function nextGameAfter({afterGame, modes}: Catalogue, {rules, kind}: View): string {
	if (isMatch(rules)) return afterGame.rematch();
	const hasNext = kind.name === 'casual' || kind.name === 'practice' || isPuzzle(rules);
	return hasNext ? afterGame.newGame() : afterGame.playMode({mode: modes.classic()});
}

export const revealScreen = ({seat}: View): Screen => ({name: 'reveal', seat, selected: 0});

/** The key that shows everyone's words, in a game that has more than one player. */
export const allWordsKey = <const Event>(ui: UiState, event: Event) =>
	viewIn(ui).players.length > 1 && on('v', ui.say.afterGame.allWords(), event);

/** The keys that mean the same on every screen after a round. */
export function afterGameKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const {say} = ui;
	const {view, recorded} = playIn(ui);
	if (isGuest(ui)) return [];
	const sending = (type: 'next-round' | 'start' | 'to-lobby') => ({type: 'send', command: {type}}) as const;
	if (view.phase === 'reveal') return [on('n', say.afterGame.nextRound(), sending('next-round')), inviteKey(ui)];
	if (ui.room)
		return [
			on('n', view.puzzle ? say.afterGame.newGame() : say.afterGame.rematch(), sending('start')),
			on('b', say.afterGame.lobby(), sending('to-lobby')),
			inviteKey(ui),
		];
	const daily = shareOf(say, view, recorded?.streak);
	const codeKey = {
		...on('c', say.afterGame[view.kind.name === 'challenge' ? 'answer' : 'challenge'](), BACK),
		event: () =>
			hasInitials(ui.settings)
				? ({type: 'share', ...codeToShare(ui)} as const)
				: opening({name: 'signature', field: EMPTY_FIELD}),
	};
	return [
		on('n', nextGameAfter(say, view), launching({type: 'again'})),
		daily && on('s', say.keys.share(), {type: 'share', about: say.afterGame.aboutDaily(), lines: daily}),
		isSingleRound(view.rules) && codeKey,
	];
}
