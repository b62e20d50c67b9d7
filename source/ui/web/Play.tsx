// A round: the clock and the score, the other players, the words so far, the guess and the board.

import {type ReactNode, useEffect, useRef} from 'react';
import {isRepeat} from '../../client/draft.ts';
import {type FollowedGame, viewAt} from '../../client/session.ts';
import {totalPoints} from '../../core/game/tally.ts';
import {ownRules, playingIn, type View} from '../../core/game/view.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import {addressOf} from '../../protocol/messages.ts';
import {isAway, type RoomView} from '../../protocol/room.ts';
import {clockFace} from '../text/format.ts';
import {directions, isUrgent, nameOf, roundLine} from '../text/game.ts';
import {puzzleProgress, stopwatchFace} from '../text/puzzle.ts';
import {idleLine} from '../text/room.ts';
import {outcomeLine, refusalReason} from '../text/verdicts.ts';
import {BlankBoard, Dice} from './Board.tsx';
import {classes, IconButton, Scroller, type SeatProps, SureButton, useSay, useTicking} from './controls.tsx';
import {FoundWords, PuzzleWords} from './FoundWords.tsx';
import {Standings} from './Standings.tsx';
import {clock} from './seat.ts';
import type {PageState} from './state.ts';

function Clock({play}: {play: FollowedGame}) {
	const {page} = useSay();
	const seconds = useTicking(() => {
		const {puzzle, remaining} = viewAt(play, clock.now());
		return puzzle ? Math.floor(puzzle.elapsed / 1000) : remaining === null ? null : Math.ceil(remaining / 1000);
	});
	if (seconds === null) return null;
	const {puzzle} = play.view;
	return (
		<div
			className={classes('clock', !puzzle && isUrgent(seconds, play.view.rules) && 'urgent')}
			role="timer"
			aria-label={puzzle ? page.timePlayed() : page.timeLeft()}
		>
			{(puzzle ? stopwatchFace : clockFace)(seconds * 1000)}
		</div>
	);
}

/** The clock and the score. `children` are its buttons. */
export function Bar({play, children}: {play: FollowedGame; children?: ReactNode}) {
	const say = useSay();
	const {puzzle, words, list} = play.view;
	return (
		<div className="bar">
			<Clock play={play} />
			<div className="score">
				<h1>{puzzle ? puzzleProgress(say, puzzle) : say.count.points({count: totalPoints(words)})}</h1>
				{!puzzle && (
					<small>
						{[roundLine(say, play.view), list?.hidden && say.wordList.leftShort(list)].filter(Boolean).join(' · ')}
					</small>
				)}
			</div>
			{children}
		</div>
	);
}

/** The other players' counts of words, the most first. */
function Others({view, room}: {view: View; room: RoomView}) {
	const say = useSay();
	const {page, rivalsPanel} = say;
	const others = playingIn(view).filter(({seat}) => seat !== view.seat);
	return (
		<Scroller label={rivalsPanel.others()}>
			<ul className="others">
				{others.length > 0 && <li aria-hidden="true">{rivalsPanel.others()}</li>}
				{others
					.sort((a, b) => b.wordCount - a.wordCount)
					.map(player => {
						const {seat, wordCount: count, status} = player;
						const name = nameOf(say, player);
						const state = status === 'done' ? 'done' : isAway(room.members, seat) ? 'away' : 'playing';
						return (
							<li key={seat} className={state} aria-label={page.wordCount({name, count, state})}>
								<bdi>{name}</bdi> <b>{count}</b>
							</li>
						);
					})}
			</ul>
		</Scroller>
	);
}

type Remark = {tone: 'good' | 'bad' | 'warm' | 'muted'; text: string};

/** What is wrong with the guess being made, or else the verdict on the last one. */
function remarkOn({say, draft, guesses, shown}: PageState, view: View): Remark {
	if (draft.fault) return {tone: 'bad', text: `✗ ${refusalReason(say, draft.fault)}`};
	if (isRepeat(draft, view)) return {tone: 'warm', text: say.guessBox.repeat()};
	const guess = guesses.find(({number}) => number === shown);
	if (!guess || draft.path.length > 1) return {tone: 'muted', text: guess ? '' : directions(say, ownRules(view))};
	const [{outcome}, word] = [guess, say.spelled(guess.word)];
	if (!outcome || outcome.kind === 'hint') return {tone: 'muted', text: say.guessBox.onItsWay({word})};
	if (outcome.kind !== 'accepted')
		return {tone: 'bad', text: `✗ ${outcomeLine(say, outcome, view.rules, say.spelled)}`};
	const points = view.puzzle ? '' : ` +${outcome.points}`;
	return {tone: 'good', text: `✓ ${word}${points}${outcome.rare ? ` ★ ${say.guessBox.rare()}` : ''}`};
}

function GuessBox({state: {say, typed}, seat: {dispatch}}: SeatProps) {
	const input = useRef<HTMLInputElement>(null);
	// A letter goes to the box from anywhere, so the box need not be focused, which would cover a phone's board with keys.
	useEffect(() => {
		function onKey({key, ctrlKey, metaKey, target}: KeyboardEvent): void {
			const isEditing = /^\p{L}$/u.test(key) || key === 'Backspace' || (key === 'Enter' && target === document.body);
			if (isEditing && !ctrlKey && !metaKey) input.current?.focus();
			if (key === 'Escape') dispatch({type: 'typed', text: ''});
		}
		addEventListener('keydown', onKey);
		return () => removeEventListener('keydown', onKey);
	}, [dispatch]);
	return (
		<form
			className="guess"
			onSubmit={event => {
				event.preventDefault();
				dispatch({type: 'submit'});
			}}
		>
			<IconButton icon="turn" onClick={() => dispatch({type: 'point', action: {type: 'turn'}})} />
			<input
				ref={input}
				value={typed}
				onChange={({target}) => dispatch({type: 'typed', text: target.value})}
				aria-label={say.page.guess()}
				placeholder={say.page.prompt()}
				maxLength={MAX_WORD_LENGTH + 1}
				autoComplete="off"
				autoCorrect="off"
				autoCapitalize="none"
				spellCheck={false}
				enterKeyHint="send"
			/>
			<IconButton icon="clear" disabled={typed === ''} onClick={() => dispatch({type: 'typed', text: ''})} />
			<IconButton icon="submit" className="main" disabled={typed === ''} onClick={() => dispatch({type: 'submit'})} />
		</form>
	);
}

export function Play({state, seat, room, play}: SeatProps & {room: RoomView; play: FollowedGame}) {
	const {say, draft, guesses, shown, closed} = state;
	const {view} = play;
	const {board, puzzle, hint, phase} = view;
	const {dispatch} = seat;
	// Offline, the bell must ring without the host.
	const isTimeUp = useTicking(() => viewAt(play, clock.now()).remaining === 0);
	const isPlaying = phase === 'playing' && !state.isDone && !isTimeUp && !closed;
	const isOffline = state.link !== 'up' && phase === 'playing';
	const idle = closed ? '' : isTimeUp ? say.game.timeIsUp() : idleLine(say, view);
	const {tone, text} = isPlaying ? remarkOn(state, view) : {tone: 'warm', text: idle};
	const judged = guesses.find(({number, outcome}) => number === shown && outcome);
	const pause = () => dispatch({type: 'send', command: {type: 'act', intent: {type: 'pause'}, ...addressOf(view)}});
	return (
		<main className="table">
			<header>
				<Bar play={play}>
					{room.controls && !closed && <IconButton icon="pause" onClick={pause} />}
					{isPlaying && <SureButton onClick={() => dispatch({type: 'done'})}>{say.page.done()}</SureButton>}
				</Bar>
				<div aria-live="assertive">{isOffline && <p className="offline">{say.page.offlineInRound()}</p>}</div>
				{!isOffline && <Others view={view} room={room} />}
			</header>
			<div className="body">
				{closed && !puzzle ? (
					<Scroller label={say.page.tabs.scores()}>
						<Standings view={view} />
					</Scroller>
				) : puzzle ? (
					<PuzzleWords view={view} onHint={isPlaying ? () => dispatch({type: 'hint'}) : undefined} />
				) : (
					<FoundWords state={state} seat={seat} view={view} />
				)}
				<p className={`verdict ${tone}`} role="status">
					{text}
				</p>
				{isPlaying ? <GuessBox state={state} seat={seat} /> : <div className="guess" />}
			</div>
			{board ? (
				<Dice
					board={board}
					quarterTurns={draft.quarterTurns}
					path={isPlaying ? draft.path : []}
					look={draft.fault ? 'broken' : isRepeat(draft, view) ? 'repeat' : 'lit'}
					flash={judged && {id: judged.number, path: judged.path, isGood: judged.outcome?.kind === 'accepted'}}
					hinted={hint?.path}
					faded={isPlaying || phase === 'watching' ? puzzle?.spent : board.tiles.map((_, cell) => cell)}
					starts={puzzle?.starts}
					dispatch={isPlaying ? dispatch : undefined}
				/>
			) : (
				<BlankBoard shape={view.shape}>{null}</BlankBoard>
			)}
		</main>
	);
}
