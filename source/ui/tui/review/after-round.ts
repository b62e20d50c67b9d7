import {isMatch, isPuzzle, isSingleRound} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {byTotal, presents, type View} from '../../../core/game/view.ts';
import {recordIdOf} from '../../../core/records/history.ts';
import {hasInitials} from '../../../core/records/settings.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {shareOf} from '../../text/review.ts';
import {BACK, type Bindings, type CommonEvent, doing, launching, on, opening, sending} from '../bindings.ts';
import {codeToShare} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {inviteKey} from '../room/invite.tsx';
import {manageKey} from '../room/manage.tsx';
import {runningTableKey} from '../room/running-table.tsx';
import type {Screen} from '../screen-data.ts';
import {isGuest, playIn, type UiState, viewIn} from '../state.ts';

/** The label of the key for another game. A daily or a challenge has no next one, so it names Classic, which starts. */
function nextGameAfter({afterGame, modes}: Catalogue, {rules, kind}: View): string {
	if (isMatch(rules)) return afterGame.rematch();
	if (kind.name === 'practice') return afterGame.nextRound();
	const hasNext = kind.name === 'casual' || isPuzzle(rules);
	return hasNext ? afterGame.newGame() : afterGame.playMode({mode: modes.classic()});
}

export const revealScreen = (view: View): Screen => ({
	name: 'reveal',
	seat: presents(view) ? (byTotal(view)[0]?.seat ?? 0) : view.seat,
	selected: 0,
});

/** The key that saves a decided match's results. An SSH guest has no files. */
function saveKey(ui: UiState) {
	const {id, seat, players, winner} = viewIn(ui);
	const task = {
		type: 'save-results',
		id: recordIdOf(id, ui.room ? seat : (peopleOf({players})[0] ?? 0), players),
	} as const;
	return winner !== undefined && !ui.sshSeat && on('d', ui.say.show.keys.save(), doing(task));
}

/** The key that shows everyone's words, in a game that has more than one player. */
export const allWordsKey = <const Event>(ui: UiState, event: Event) =>
	viewIn(ui).players.length > 1 && on('v', ui.say.afterGame.allWords(), event);

/** The keys that mean the same on every screen after a round. */
export function afterGameKeys(ui: UiState): Bindings<CommonEvent<object>> {
	const {say} = ui;
	const {view, recorded} = playIn(ui);
	if (isGuest(ui)) return [runningTableKey(ui)];
	if (view.phase === 'reveal')
		return [on('n', say.afterGame.nextRound(), sending({type: 'next-round'})), manageKey(ui), inviteKey(ui)];
	if (ui.room)
		return [
			on('n', view.puzzle ? say.afterGame.newGame() : say.afterGame.rematch(), sending({type: 'start'})),
			on('b', say.afterGame.lobby(), sending({type: 'to-lobby'})),
			saveKey(ui),
			manageKey(ui),
			runningTableKey(ui),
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
		saveKey(ui),
	];
}
