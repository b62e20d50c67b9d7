import {isMatch, isPuzzle, isSingleRound} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {hasInitials} from '../../../core/records/settings.ts';
import {say} from '../../messages/temporary.ts';
import {shareOf} from '../../text/review.ts';
import {BACK, type Bindings, type CommonEvent, launching, on, opening} from '../bindings.ts';
import {codeToShare} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {isGuest, topScreen, type UiState} from '../state.ts';

const ABOUT_DAILY = 'Your result, with no spoilers.';

/** A daily or a challenge has no next one, so the key names the game that it does start. */
function nextGameAfter({rules, kind}: View): string {
	if (isMatch(rules)) return 'rematch';
	return kind.name === 'casual' || kind.name === 'practice' || isPuzzle(rules) ? 'new' : rules.name;
}

/** The keys that mean the same on every screen after a game. */
export function afterGameKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const {view, recorded} = ui.play!;
	if (view.phase === 'reveal') return [];
	if (ui.room) {
		const asLeader = (type: 'start' | 'to-lobby') => ({type: 'send', command: {type}}) as const;
		return isGuest(ui)
			? []
			: [
					on('n', view.puzzle ? 'new' : 'rematch', asLeader('start')),
					on('b', topScreen(ui)?.name === 'review' ? undefined : 'lobby', asLeader('to-lobby')),
				];
	}
	const daily = shareOf(say, view, recorded?.streak);
	const codeKey = {
		...on('c', view.kind.name === 'challenge' ? 'answer' : 'challenge', BACK),
		event: () =>
			hasInitials(ui.settings)
				? ({type: 'share', ...codeToShare(ui)} as const)
				: opening({name: 'signature', field: EMPTY_FIELD}),
	};
	return [
		on('n', nextGameAfter(view), launching({type: 'again'})),
		daily && on('s', 'share', {type: 'share', about: ABOUT_DAILY, lines: daily}),
		isSingleRound(view.rules) && codeKey,
	];
}
