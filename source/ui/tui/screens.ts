import {challengeKind, signatureKind} from './challenge/challenge.tsx';
import {invitationKind} from './challenge/invitation.tsx';
import {lessonEndKind, lessonOfferKind, lessonPauseKind} from './lesson/cards.tsx';
import {lessonKind} from './lesson/lesson.tsx';
import {madeKind, makerKind} from './maker/maker.tsx';
import {solverKind} from './maker/solver.tsx';
import {wordListKind} from './maker/word-list.tsx';
import {dailyKind} from './menu/daily.tsx';
import {helpKind} from './menu/help.tsx';
import {menuKind, submenuKind} from './menu/menu.tsx';
import {savesKind} from './menu/saves.tsx';
import {settingsKind} from './menu/settings.tsx';
import {setupKind} from './menu/setup.tsx';
import {endQuestionKind} from './play/end-question.tsx';
import {handoverKind, shakeKind} from './play/handover.tsx';
import {leaveKind, pauseKind} from './play/pause.tsx';
import {playKind} from './play/play.tsx';
import {drillResultKind} from './practice/drill-result.tsx';
import {nothingToPractiseKind, practiceKind, practiceWordsKind} from './practice/practice.tsx';
import {retraceKind} from './practice/retrace.tsx';
import {puzzleResultKind} from './puzzle/puzzle-result.tsx';
import {calendarKind} from './records/calendar.tsx';
import {historyKind} from './records/history.tsx';
import {pastResultsKind} from './records/past-results.tsx';
import {scoresKind} from './records/scores.tsx';
import {statsKind} from './records/stats.tsx';
import {resultKind} from './review/result.tsx';
import {revealKind} from './review/reveal.tsx';
import {reviewKind} from './review/review.tsx';
import {shareKind} from './review/share.tsx';
import {winnerKind} from './review/winner.tsx';
import {inviteKind} from './room/invite.tsx';
import {joinKind} from './room/join.tsx';
import {lobbyKind} from './room/lobby.tsx';
import {closeRoomKind, manageKind, renameKind} from './room/manage.tsx';
import {removalKind} from './room/removal.tsx';
import {rulingsKind} from './room/rulings.tsx';
import {runningTableKind} from './room/running-table.tsx';
import type {OwnEvent, ScreenKind} from './screen.ts';
import type {Screen, ScreenName} from './screen-data.ts';
import {showKind} from './show/show.tsx';
import {stageKind} from './show/stage.tsx';
import {welcomeKind} from './show/welcome.tsx';
import {arrivalKind} from './ssh-guest/arrival.tsx';
import {listKind, listsDoneKind} from './table/list.tsx';
import {ownDiceKind} from './table/own-dice.tsx';
import {tableKind} from './table/table.tsx';
import {keyListKind} from './widgets/key-list.tsx';

type AnyKind<Name extends ScreenName> = ScreenKind<Name, OwnEvent<string>>;

export const SCREEN_KINDS: {[Name in ScreenName]: AnyKind<Name>} = {
	menu: menuKind,
	submenu: submenuKind,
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
	'word-list': wordListKind,
	maker: makerKind,
	made: madeKind,
	calendar: calendarKind,
	daily: dailyKind,
	'practice-words': practiceWordsKind,
	help: helpKind,
	keys: keyListKind,
	join: joinKind,
	arrival: arrivalKind,
	lobby: lobbyKind,
	invite: inviteKind,
	welcome: welcomeKind,
	stage: stageKind,
	show: showKind,
	manage: manageKind,
	rename: renameKind,
	'close-room': closeRoomKind,
	rulings: rulingsKind,
	'running-table': runningTableKind,
	'past-results': pastResultsKind,
	removal: removalKind,
	'lesson-offer': lessonOfferKind,
	lesson: lessonKind,
	'lesson-pause': lessonPauseKind,
	'lesson-end': lessonEndKind,
	shake: shakeKind,
	handover: handoverKind,
	play: playKind,
	table: tableKind,
	'own-dice': ownDiceKind,
	list: listKind,
	'lists-done': listsDoneKind,
	pause: pauseKind,
	leave: leaveKind,
	'end-question': endQuestionKind,
	result: resultKind,
	'puzzle-result': puzzleResultKind,
	retrace: retraceKind,
	'drill-result': drillResultKind,
	reveal: revealKind,
	review: reviewKind,
	winner: winnerKind,
	share: shareKind,
};

export const kindOf = (screen: Screen) => SCREEN_KINDS[screen.name] as AnyKind<ScreenName>;
