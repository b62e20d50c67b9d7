import {isMatch} from '../../../core/game/rules.ts';
import {initialsIn} from '../../../core/profile/settings.ts';
import {challengeCodeOf} from '../../../core/rivals/challenge-code.ts';
import {dailyShare} from '../../text/review-text.ts';
import {BACK, type Bindings, type CommonEvent, launching, on} from '../bindings.ts';
import {isGuest, topScreen, type UiState} from '../state.ts';

const ABOUT_CODE = 'A friend who pastes this into Boggle plays your board, and races your score.';
const ABOUT_DAILY = "Today's result, with no spoilers.";

/** The keys that mean the same on every screen after a game. */
export function afterGameKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const {view, recorded} = ui.play!;
	if (view.phase === 'reveal') return [];
	if (ui.room) {
		const asLeader = (type: 'start' | 'to-lobby') => ({type: 'send', command: {type}}) as const;
		return isGuest(ui)
			? []
			: [
					on('n', 'rematch', asLeader('start')),
					on('b', topScreen(ui)?.name === 'review' ? undefined : 'lobby', asLeader('to-lobby')),
				];
	}
	const daily = view.summary && dailyShare(view, view.summary, recorded?.streak);
	const codeKey = {
		...on('c', 'challenge', BACK),
		event: () => sharing(ABOUT_CODE, [challengeCodeOf(view, initialsIn(ui.settings))]),
	};
	return [
		on('n', isMatch(view.rules) ? 'rematch' : 'new', launching({type: 'again'})),
		daily && on('s', 'share', sharing(ABOUT_DAILY, daily)),
		!isMatch(view.rules) && codeKey,
	];
}

const sharing = (about: string, lines: readonly string[]) => ({type: 'share', about, lines}) as const;
