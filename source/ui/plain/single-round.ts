import type {Invitation} from '../../client/invitation.ts';
import {challengeCodeOf, senderOf} from '../../core/challenge/challenge-code.ts';
import {type Tally, totalPoints} from '../../core/game/tally.ts';
import {playerIn, type View} from '../../core/game/view.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import {parseInitials} from '../../core/records/top-ten.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {endingText, nameOf, raceTotals} from '../text/game.ts';
import {shareOf} from '../text/review.ts';
import {runCommand} from './commands.ts';
import {blanksLine, retrace, tellAgenda} from './drill.ts';
import {reviewLines, sharedWords, uniqueWords, wordsLine} from './review.ts';
import {foundSoFar, type Scene, timeLeft, visibleBoard} from './scene.ts';
import {takeGuesses} from './turn.ts';

/** How a race came out. `tallies` are the player's, and then those of the friend called `name`. */
function raceLines(say: Catalogue, name: string, tallies: readonly Tally[], rivalry: Rivalry | undefined): string[] {
	const {straight, cancelled, verdict} = raceTotals(say, name, tallies);
	const unique = tallies.map((tally, seat) =>
		(seat === 0 ? say.plainRound.foundOnlyByYou : say.plainReview.foundOnlyBy)({name, words: uniqueWords(say, tally)}),
	);
	const shared = wordsLine(say, say.plainRound.foundByBoth, sharedWords(tallies[0]!));
	const lines = [rivalry && say.race.rivalry(rivalry), ...unique, shared, cancelled, verdict, straight];
	return lines.filter(line => line !== undefined);
}

/** Compares a challenge with the player's earlier round on its board, indented so that no script takes it for a result. */
export function comparisonLines(say: Catalogue, {challenge, tallies, rivalry}: Invitation): string[] {
	if (!tallies) return [];
	const name = nameOf(say, {name: senderOf(challenge)});
	const race = raceLines(say, name, tallies, rivalry).map(line => `  ${line}`);
	return [say.plainRound.playedBefore({name}), ...race, say.plainRound.playAgain(), ''];
}

const MISSES_SHOWN = 6;

/** Says whom the player is racing, or what words the board was made to hold. */
function kindLines(say: Catalogue, view: View): (string | undefined)[] {
	const {plainRound} = say;
	const {kind, targets} = view;
	const which = kind.name !== 'practice' ? 'given' : kind.habit ? 'habit' : 'missed';
	return [
		kind.name === 'challenge' ? plainRound.racing({name: nameOf(say, playerIn(view, 1))}) : undefined,
		targets && plainRound.targets[which](targets),
		blanksLine(say, view),
	];
}

async function askInitials(scene: Scene): Promise<void> {
	const {say, dialogue, game, profile} = scene;
	let preface = say.topTen.highScore({points: totalPoints(game.view.words)});
	for (;;) {
		const answer = await dialogue.ask(`${preface} ${say.plainRound.askInitials()}`);
		if (!answer) return dialogue.print(say.plainRound.initialsKept({initials: profile.initials}));
		if (await runCommand(scene, answer)) continue;
		const initials = parseInitials(answer);
		if (initials) {
			profile.remember({initials});
			return profile.sign(game.view.id, initials);
		}
		preface = say.playerFaults.initials();
	}
}

function showBoard({say, dialogue, game: {view}}: Scene): void {
	dialogue.print(...kindLines(say, view), foundSoFar(say, view), timeLeft(say, view), '', ...visibleBoard(say, view));
}

/** Takes guesses after the buzzer. It comes before the prompt for initials, so that no late word becomes them. */
async function playOvertime(scene: Scene): Promise<void> {
	const {say, dialogue, game} = scene;
	const {words, overtime, rules} = game.view;
	dialogue.print(
		dialogue.interactive ? '' : undefined,
		'tries' in rules.clock ? endingText(say, game.view) : undefined,
		say.plainRound.finalScore({score: totalPoints(words)}),
		wordsLine(say, say.plainRound.overtimeSoFar, overtime),
		say.plainRound.overtime(),
	);
	await game.act({type: 'overtime'});
	await takeGuesses(scene);
}

/** A drill ends with its last target. A script has not seen that, so its further words are taken as overtime. */
async function playOnAfterDrill(scene: Scene): Promise<void> {
	const {say, dialogue, game} = scene;
	dialogue.print(say.drill.allFound());
	if (dialogue.interactive) return;
	await game.act({type: 'overtime'});
	await takeGuesses(scene);
}

/** Reads on until q once every word is found. A script has not seen that, and its next line must not become initials. */
async function readOnToQuit(scene: Scene): Promise<void> {
	if (scene.game.view.blanks) return playOnAfterDrill(scene);
	scene.dialogue.print(`${scene.say.game.everyWordFound()} ${scene.say.plainRound.quitForResult()}`);
	await takeGuesses(scene);
}

async function playToTheEnd(scene: Scene): Promise<void> {
	const {game} = scene;
	await game.act({type: 'resume'});
	const {phase} = game.view;
	if (phase === 'playing' || phase === 'overtime') {
		showBoard(scene);
		if (phase === 'overtime' || (await takeGuesses(scene)) === 'buzzer')
			await (game.view.ending === 'solved' ? readOnToQuit : playOvertime)(scene);
	}
	await game.act({type: 'end'});
	await game.act({type: 'finish'});
}

export async function playSingleRound(scene: Scene): Promise<void> {
	const {say, dialogue, game, profile, define} = scene;
	await playToTheEnd(scene);
	const {topTen, streak, rivalry} = await game.recorded();
	if (topTen?.saved && topTen.place !== undefined) await askInitials(scene);

	const {view} = game;
	const isPractice = view.kind.name === 'practice';
	dialogue.print('', ...reviewLines(say, game.reviews[0]!, defineIn(view.rules, define), MISSES_SHOWN, isPractice), '');
	const share = shareOf(say, view, streak);
	if (share) dialogue.print(...share, '');
	dialogue.print(say.frame.challengeCode({code: challengeCodeOf(view, profile.initials)}));
	if (isPractice) await retrace(scene, game.reviews[0]!).then(() => tellAgenda(scene));
	if (view.kind.name === 'challenge' && view.tallies)
		dialogue.print('', ...raceLines(say, nameOf(say, playerIn(view, 1)), view.tallies, rivalry));
}
