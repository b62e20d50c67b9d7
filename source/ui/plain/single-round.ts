import type {Invitation} from '../../client/invitation.ts';
import {challengeCodeOf, senderOf} from '../../core/challenge/challenge-code.ts';
import {type Tally, totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import {parseInitials} from '../../core/records/top-ten.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {listed, plural, points} from '../text/format.ts';
import {endingText, raceTotals} from '../text/game.ts';
import {shareOf} from '../text/review.ts';
import {obey} from './questions.ts';
import {reviewLines, sharedLine, uniqueLine} from './review.ts';
import type {Scene} from './scene.ts';
import {foundSoFar, timeLeft} from './scene.ts';
import {takeGuesses} from './turn.ts';

const wordLines = (name: string, [you, friend]: readonly Tally[]) =>
	[uniqueLine('you', you!), uniqueLine(name, friend!), sharedLine('Found by both', you!) ?? []].flat();

function raceLines(name: string, tallies: readonly Tally[], rivalry: Rivalry | undefined): string[] {
	const {straight, cancelled, verdict} = raceTotals(say, name, tallies);
	return [...(rivalry ? [say.race.rivalry(rivalry)] : []), ...wordLines(name, tallies), cancelled, verdict, straight];
}

/** Indented, so that a script does not take it for the result of the round that follows. */
export function comparisonLines(_say: Catalogue, {challenge, tallies, rivalry}: Invitation): string[] {
	if (!tallies) return [];
	const name = senderOf(challenge);
	return [
		`You have played this board before. Here is that round beside ${name}'s.`,
		...raceLines(name, tallies, rivalry).map(line => `  ${line}`),
		'The board now follows again. Whatever you find this time leaves the running score alone.',
		'',
	];
}

const MISSES_SHOWN = 6;

function kindLines({kind, players, targets}: View): (string | undefined)[] {
	const which =
		kind.name !== 'practice' ? 'as targets' : kind.habit ? 'of that kind to catch' : 'that you have missed before';
	return [
		kind.name === 'challenge' ? `You are racing the recorded round of ${players[1]!.name}.` : undefined,
		targets && `This board holds ${plural(targets.count, 'word')} ${which}.`,
	];
}

async function askInitials(scene: Scene): Promise<void> {
	const {dialogue, game, profile} = scene;
	let prompt = `${points(totalPoints(game.view.words))} is a new high score! Enter your initials: `;
	for (;;) {
		const answer = await dialogue.ask(prompt);
		if (!answer) return dialogue.say(`The score stands as ${profile.initials}.`);
		if (await obey(scene, answer)) continue;
		const initials = parseInitials(answer);
		if (initials) {
			profile.remember({initials});
			return profile.sign(game.view.id, initials);
		}
		prompt = `${say.playerFaults.initials()} Enter your initials: `;
	}
}

function showBoard({dialogue, game: {view}}: Scene): void {
	dialogue.say(...kindLines(view), foundSoFar(view), timeLeft(view), '', ...boardLines(view.board!));
}

/** It comes before the prompt, so that a word finished after the buzzer can never become initials. */
async function playOvertime(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	const {words, overtime} = game.view;
	dialogue.say(
		dialogue.interactive ? '' : undefined,
		endingText(say, game.view) === say.game.timeIsUp() ? undefined : endingText(say, game.view),
		`Time's up! Your final score is ${totalPoints(words)}.`,
		overtime.length > 0 ? `Found in overtime so far: ${listed(overtime)}` : undefined,
		'Play on in overtime, counted apart, or enter q for the result.',
	);
	await game.act({type: 'overtime'});
	await takeGuesses(scene);
}

/** A script has not seen that the round is over, and its next line must not become initials. */
async function readOnToQuit(scene: Scene): Promise<void> {
	scene.dialogue.say(`${say.game.everyWordFound()} Enter q for the result.`);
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
	const {dialogue, game, profile, define} = scene;
	await playToTheEnd(scene);
	const {topTen, streak, rivalry} = await game.recorded();
	if (topTen?.saved && topTen.place !== undefined) await askInitials(scene);

	const {view} = game;
	const review = game.reviews[0]!;
	const share = shareOf(say, view, streak);
	dialogue.say(
		'',
		...reviewLines(review, defineIn(view.rules, define), MISSES_SHOWN, view.kind.name === 'practice'),
		'',
	);
	if (share) dialogue.say(...share, '');
	dialogue.say(`Challenge code: ${challengeCodeOf(view, profile.initials)}`);
	if (view.kind.name === 'challenge') dialogue.say('', ...raceLines(view.players[1]!.name, view.tallies!, rivalry));
}
