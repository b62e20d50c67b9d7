import type {Lobby} from '../../client/lobby.ts';
import {isMatch} from '../../core/game/state.ts';
import type {Session} from '../../host/session.ts';
import {directions, gameTitle, scoringRules} from '../text/game-text.ts';
import {type Console, Dialogue} from './dialogue.ts';
import {playMatch} from './match.ts';
import {playSingleRound} from './single-round.ts';
import {COMMANDS_LINE} from './turn.ts';

/** Plays one game to its end, line by line. */
export async function playPlain(console: Console, lobby: Lobby, session: Session): Promise<void> {
	const dialogue = new Dialogue(console);
	const {rules, occasion} = session.view;
	dialogue.say(`Boggle: ${gameTitle(rules, occasion)}`, directions(rules), ...scoringRules(rules), COMMANDS_LINE);
	await (isMatch(rules) ? playMatch : playSingleRound)(dialogue, lobby, session);
}
