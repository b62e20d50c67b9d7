import {remainingAt} from '../../core/game/clock.ts';
import {isUnnamed, UNNAMED_GUEST, UNNAMED_SENDER} from '../../core/game/players.ts';
import {isDecided, seatAtKeyboard} from '../../core/game/progress.ts';
import {
	bonusesOf,
	type ClockName,
	clockNameOf,
	isMatch,
	isPuzzle,
	offersClocks,
	type RuleSetName,
	type Rules,
	rushClockOf,
} from '../../core/game/rules.ts';
import {type GameKind, type GameState, turnOf} from '../../core/game/state.ts';
import type {Tally} from '../../core/game/tally.ts';
import {contestants, type KindView, type PlayerView, type View, winnersIn} from '../../core/game/view.ts';
import {attemptIn} from '../../core/records/daily.ts';
import {isEnglish} from '../../core/words/language.ts';
import type {Save} from '../../host/store.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {habitName} from './coach.ts';
import {clockFace} from './format.ts';

/** A player's name as it is shown. The stand-ins for somebody who gave none are ids, which are put into words. */
export function nameOf({game}: Catalogue, {name}: {name: string}): string {
	if (isUnnamed({name})) return game.you();
	return name === UNNAMED_SENDER ? game.friend() : name === UNNAMED_GUEST ? game.player() : name;
}

export const playerLabel = (say: Catalogue, {name, level}: Pick<PlayerView, 'name' | 'level'>) =>
	level ? `${name} (${say.levels[level]()})` : nameOf(say, {name});

/** How a clock works, or undefined for one that only runs down. */
export function clockRule({game: {clockRules}}: Catalogue, rules: Rules): string | undefined {
	const name = rushClockOf(rules) ?? (bonusesOf(rules).length > 0 ? 'bonus' : undefined);
	return name && clockRules[name]({stillSeconds: 0, tries: 0, ...rules.clock});
}

export const triesText = (say: Catalogue, {rules: {clock}, triesLeft: count}: View) =>
	count === undefined ? undefined : say.game[clock.kind === 'strikes' ? 'strikesLeft' : 'guessesLeft']({count});

/** What has ended a round that the player did not end. */
export function endingText({game}: Catalogue, {ending, rules: {clock}}: Pick<View, 'ending' | 'rules'>): string {
	if (ending === 'solved') return game.allFound();
	return clock.kind === 'strikes' ? game.struckOut() : clock.kind === 'budget' ? game.outOfGuesses() : game.timeIsUp();
}

export const ruleSetTitle = (say: Catalogue, {name}: Pick<Rules, 'name'>) => say.modes[name]();

export const directions = (say: Catalogue, rules: Rules) =>
	say.game[isPuzzle(rules) ? 'puzzleDirections' : 'directions'](rules);

/** Which round of a match it is, and what ends the match. */
export const roundLine = ({frame}: Catalogue, {round, rules: {goal}}: Pick<View, 'round' | 'rules'>) =>
	goal.kind === 'rounds'
		? frame.roundOf({round, ...goal})
		: frame.round({round, points: goal.kind === 'target' ? goal.points : 0});

/** For plain mode, whose own lines about a round are fixed: how many there are, if that is known. */
export const roundCountLine = ({plainRoom}: Catalogue, {round, rules: {goal}}: View) =>
	goal.kind === 'rounds' ? plainRoom.roundOf({round, ...goal}) : undefined;

export function scoringRules(say: Catalogue, rules: Rules): string[] {
	const {scoring, shared, goal} = rules;
	if (isPuzzle(rules)) return [say.game.scoring.puzzle()];
	return [
		say.game.scoring[scoring](),
		...[clockRule(say, rules) ?? []].flat(),
		...(rules.family ? [say.game.family()] : []),
		...(goal.kind === 'target' ? [`${say.game.sharedRules[shared]()} ${say.game.target(goal)}`] : []),
		...(goal.kind === 'rounds' ? [`${say.game.sharedRules[shared]()} ${say.game.rounds(goal)}`] : []),
	];
}

/** Some text about a game, with the game's language after it unless that is English. */
export const withLanguage = (say: Catalogue, text: string, {language}: Pick<Rules, 'language'>) =>
	isEnglish(language) ? text : say.game.inLanguage({text, language: language.name});

/** A rule set's name, and that of its clock if it has one. */
export const withClock = (say: Catalogue, name: RuleSetName, clock: ClockName | undefined) =>
	say.modes[name]() + (clock ? ` ${say.clocks[clock]()}` : '');

function kindTitle(say: Catalogue, rules: Rules, kind: GameKind | KindView): string {
	if (kind.name === 'casual') return withClock(say, rules.name, clockNameOf(rules));
	if (kind.name === 'daily')
		return say.game[isPuzzle(rules) ? 'datedPuzzle' : 'datedDaily']({date: kind.date, attempt: attemptIn(kind)});
	if (kind.name === 'practice' && kind.habit) return say.game.habitPractice({habit: habitName(say, kind.habit)});
	return say.modes[kind.name]();
}

export const gameTitle = (say: Catalogue, rules: Rules, kind: GameKind | KindView) =>
	withLanguage(say, kindTitle(say, rules, kind), rules);

/** Who has won a match, or nothing while it is undecided. */
export function winnerLine(say: Catalogue, view: View): string {
	const [player, ...others] = winnersIn(view);
	if (!player) return '';
	const points = player.total;
	if (others.length === 0) return say.game.winner({name: nameOf(say, player), isYou: isUnnamed(player), points});
	return say.game.sharedWin({names: namesOf(say, [player, ...others], 5), points});
}

/** Some players' names, of which no more than `most` are spelled out. */
export function namesOf(say: Catalogue, players: readonly {name: string}[], most = Infinity): string {
	const names = players.slice(0, most).map(player => nameOf(say, player));
	return players.length > most
		? say.show.andMore({names: names.join(', '), count: players.length - most})
		: new Intl.ListFormat(say.tag === 'en' ? 'en-GB' : say.tag).format(names);
}

/** Why a match goes on when several have passed the target but none leads alone. */
export const levelFinishLine = (say: Catalogue, {players, rules: {goal}, winner}: View) =>
	winner === undefined && goal.kind === 'target' && players.some(({total}) => total >= goal.points)
		? say.game.level()
		: undefined;

export function handicapsLine(say: Catalogue, players: readonly Pick<PlayerView, 'name' | 'minLength'>[]) {
	const held = players.flatMap(({name, minLength}) =>
		minLength ? [say.game.handicap({name: nameOf(say, {name}), minLength})] : [],
	);
	return held.length > 0 ? say.game.handicaps({handicaps: held.join(say.locale.semicolon())}) : undefined;
}

/** How a race against a recorded round came out. */
export function raceTotals({race}: Catalogue, name: string, tallies: readonly Tally[]) {
	const [you, friend] = [tallies[0]!, tallies[1]!];
	const lead = you.straight - friend.straight;
	return {
		verdict: lead === 0 ? race.drawn() : lead > 0 ? race.won() : race.lost({name}),
		straight: race.straight({name, yours: you.straight, theirs: friend.straight}),
		cancelled: race.cancelled({name, yours: you.unique, theirs: friend.unique}),
	};
}

function placeInRoom({savedGame}: Catalogue, game: GameState | null | undefined): string {
	if (!game) return savedGame.inLobby();
	if (isDecided(game)) return savedGame.atResult();
	return isPuzzle(game.setup.rules) ? savedGame.inPuzzle() : savedGame.inRound({round: game.rounds.length});
}

/** A saved game in one line. */
export function describeSave(say: Catalogue, save: Save): string {
	const {savedGame} = say;
	if ('invite' in save) return savedGame.onServer({server: new URL(save.invite).host});
	if ('room' in save)
		return savedGame.room({
			count: save.room.members.filter(({left}) => !left).length,
			place: placeInRoom(say, save.game),
		});
	const {game} = save;
	const {rules, kind, players} = game.setup;
	const title = gameTitle(say, rules, kind);
	const turn = turnOf(game, seatAtKeyboard(game));
	if (isDecided(game)) return `${title}, ${turn.status === 'overtime' ? savedGame.inOvertime() : savedGame.atResult()}`;
	if (isMatch(rules)) {
		const place = savedGame.inRound({round: game.rounds.length});
		return withLanguage(
			say,
			savedGame.match({title: kindTitle(say, rules, kind), count: players.length, place}),
			rules,
		);
	}
	const left = remainingAt(rules, turn, turn.elapsed);
	const clock = left === null ? [] : [savedGame.timeLeft({time: clockFace(left)})];
	return [title, say.count.words({count: turn.found.length}), ...clock].join(', ');
}

const URGENT_SECONDS = 30;

// A clock that words can extend starts low, and would otherwise be urgent all the time.
const URGENT_WHEN_EXTENDED_SECONDS = 10;

export const isUrgent = (secondsLeft: number, rules: Rules) =>
	secondsLeft <= (offersClocks(rules) ? URGENT_WHEN_EXTENDED_SECONDS : URGENT_SECONDS);

export const roundScoreLines = (say: Catalogue, view: View) =>
	contestants(view).map(player =>
		say.pastGames.roundScore({
			name: nameOf(say, player),
			score: view.tallies?.[player.seat]?.score ?? 0,
			total: player.total,
		}),
	);
