import type {OwnEvent, ScreenKind} from '../screen.ts';
import type {Screen, ScreenName} from '../screen-data.ts';
import {arrivalKind} from './arrival.tsx';
import {calendarKind} from './calendar.tsx';
import {challengeKind} from './challenge.tsx';
import {dailyKind} from './daily.tsx';
import {giveUpKind} from './give-up.tsx';
import {handoverKind} from './handover.tsx';
import {helpKind} from './help.tsx';
import {historyKind} from './history.tsx';
import {invitationKind} from './invitation.tsx';
import {joinKind} from './join.tsx';
import {leaveKind} from './leave.tsx';
import {listKind} from './list.tsx';
import {listsDoneKind} from './lists-done.tsx';
import {lobbyKind} from './lobby.tsx';
import {madeKind} from './made.tsx';
import {makerKind} from './maker.tsx';
import {menuKind} from './menu.tsx';
import {ownDiceKind} from './own-dice.tsx';
import {pauseKind} from './pause.tsx';
import {playKind} from './play.tsx';
import {nothingToPractiseKind, practiceKind} from './practice.tsx';
import {practiceWordsKind} from './practice-words.tsx';
import {puzzleResultKind} from './puzzle-result.tsx';
import {resultKind} from './result.tsx';
import {revealKind} from './reveal.tsx';
import {reviewKind} from './review.tsx';
import {savesKind} from './saves.tsx';
import {scoresKind} from './scores.tsx';
import {settingsKind} from './settings.tsx';
import {setupKind} from './setup.tsx';
import {shakeKind} from './shake.tsx';
import {shareKind} from './share.tsx';
import {signatureKind} from './signature.tsx';
import {solverKind} from './solver.tsx';
import {statsKind} from './stats.tsx';
import {tableKind} from './table.tsx';
import {winnerKind} from './winner.tsx';

type AnyKind<Name extends ScreenName> = ScreenKind<Name, OwnEvent<string>>;

export const SCREEN_KINDS: {[Name in ScreenName]: AnyKind<Name>} = {
	menu: menuKind,
	saves: savesKind,
	setup: setupKind,
	settings: settingsKind,
	challenge: challengeKind,
	invitation: invitationKind,
	signature: signatureKind,
	practice: practiceKind,
	'nothing-to-practise': nothingToPractiseKind,
	scores: scoresKind,
	stats: statsKind,
	history: historyKind,
	solver: solverKind,
	maker: makerKind,
	made: madeKind,
	calendar: calendarKind,
	daily: dailyKind,
	'practice-words': practiceWordsKind,
	help: helpKind,
	join: joinKind,
	arrival: arrivalKind,
	lobby: lobbyKind,
	shake: shakeKind,
	handover: handoverKind,
	play: playKind,
	table: tableKind,
	'own-dice': ownDiceKind,
	list: listKind,
	'lists-done': listsDoneKind,
	pause: pauseKind,
	leave: leaveKind,
	'give-up': giveUpKind,
	result: resultKind,
	'puzzle-result': puzzleResultKind,
	reveal: revealKind,
	review: reviewKind,
	winner: winnerKind,
	share: shareKind,
};

export const kindOf = (screen: Screen) => SCREEN_KINDS[screen.name] as AnyKind<ScreenName>;
