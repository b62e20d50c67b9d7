import {parseOwnDice} from '../../core/board/own-dice.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {boardFaultText} from '../text/faults.ts';
import {boardLines} from '../text/solution-text.ts';
import {takeLists} from './lists.ts';
import {obey} from './questions.ts';
import {listenWhile, type Scene} from './scene.ts';
import {timeLeft} from './status.ts';
import {warnOfTime} from './warnings.ts';

export const TABLE_LINE = 'Everyone writes on paper. An empty line starts a round, and q ends it early.';

const showRound = ({dialogue, game: {view}}: Scene) =>
	dialogue.say(timeLeft(view), ...(view.board ? boardLines(view.board) : []));

/** False if the players would rather stop. */
async function awaitStart(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	const {round, phase, rules} = game.view;
	const first = rules.ownDice && phase !== 'paused' ? 'Shake your dice, and press' : 'Press';
	const prompt = `Round ${round}. ${first} Enter to ${phase === 'paused' ? 'go on' : 'start'}, or enter q to stop for now.`;
	dialogue.say('', prompt);
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return false;
		if (heard.text === '') return true;
		if (!(await obey(scene, heard.text))) dialogue.say(prompt);
	}
}

/** False if the input ends first. */
async function runClock(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	await game.act({type: 'resume'});
	dialogue.say('Go!');
	showRound(scene);
	const stopWarning = warnOfTime(scene);
	try {
		while (game.view.phase !== 'listing') {
			const heard = await listenWhile(scene, () => game.view.phase !== 'listing');
			if (heard.kind === 'end') return false;
			if (heard.kind !== 'line' || heard.text === '' || (await obey(scene, heard.text))) continue;
			if (meansQuit(heard.text)) await game.act({type: 'end'});
			else if (heard.text === '?') showRound(scene);
			else dialogue.say('Write your words on paper for now. q ends the round, and then the lists are typed in.');
		}
	} finally {
		stopWarning();
	}
	const rang = game.view.ending === 'buzzer';
	if (rang && scene.profile.settings.bell) dialogue.ring();
	dialogue.say(rang ? "Time's up! Pens down." : 'Pens down.');
	return true;
}

/** False if the players give up on it. */
async function askForBoard(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	while (!game.view.board) {
		dialogue.say('Enter the letters on your dice, on one line, as in OTHU/JXPN/WAWY/EUYT.');
		const typed = await dialogue.ask('Board: ');
		if (typed === undefined || meansQuit(typed)) return false;
		if (await obey(scene, typed)) continue;
		const board = parseOwnDice(typed, game.view.rules.language);
		if (!board.ok) dialogue.say(boardFaultText(board.fault));
		else {
			await game.act({type: 'give-board', board: board.value});
			dialogue.say(...boardLines(board.value));
		}
	}
	return true;
}

/** False if it is left before the lists are compared. All that was typed is saved with the game. */
export async function playRoundOnPaper(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	if (game.view.tallies) return true;
	if (game.view.phase === 'listing') {
		dialogue.say('', `Round ${game.view.round} is over, and its lists are being entered.`);
		if (game.view.board) dialogue.say(...boardLines(game.view.board));
	} else if (!(await awaitStart(scene)) || !(await runClock(scene))) return false;
	if (!(await askForBoard(scene)) || !(await takeLists(scene))) return false;
	await game.act({type: 'compare'});
	return true;
}
