// After a round: the standings, everyone's words, and the review of one's own.

import {type ReactNode, useEffect, useMemo, useState} from 'react';
import type {Path} from '../../core/board/board.ts';
import {findPath} from '../../core/board/trace.ts';
import {type Review, type Reviewed, sortWords} from '../../core/coach/review.ts';
import {inRevealOrder} from '../../core/game/tally.ts';
import {byTotal, playerIn, type RevealedView} from '../../core/game/view.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import type {RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {asSpelled} from '../text/format.ts';
import {levelFinishLine, nameOf, roundLine, winnerLine} from '../text/game.ts';
import {puzzleVerdict} from '../text/puzzle.ts';
import {commonShare, finderLines, meaningLine, missReason, parLine} from '../text/review.ts';
import {placeLine, waitingLine} from '../text/room.ts';
import {awardLine} from '../text/show.ts';
import {listResultLine} from '../text/word-list.ts';
import {Dice} from './Board.tsx';
import {Choices, classes, LeaveButton, Scroller, type SeatProps, useSay} from './controls.tsx';
import {Standings} from './Standings.tsx';

type Props = SeatProps & {room: RoomView; view: RevealedView; review: Review};

const TABS = ['scores', 'words', 'review'] as const;
const LISTS = ['bestMisses', 'found', 'all'] as const;
/** How many of the others who found a word are named. */
const NAMES_SHOWN = 4;

type WordProps = {text: string; points?: number; look?: string | false; isChosen: boolean; onChoose(): void};

const WordButton = ({text, points, look, isChosen, onChoose}: WordProps) => (
	<li>
		<button type="button" className={classes('chip', look)} aria-pressed={isChosen} onClick={onChoose}>
			{text} {points !== undefined && <small>{points}</small>}
		</button>
	</li>
);

type BrowserProps = Props & {path?: Path; look?: 'repeat'; caption: string; children: ReactNode};

/** The board with the chosen word on it, a sentence about that word, and the words to choose from. */
const WordBrowser = ({state, view, path = [], look, caption, children}: BrowserProps) => (
	<>
		<Dice board={view.board} quarterTurns={state.draft.quarterTurns} path={path} look={look} />
		<div className="body">
			<p className="caption" role="status">
				{caption}
			</p>
			{children}
		</div>
	</>
);

function EveryonesWords(props: Props) {
	const {view} = props;
	const say = useSay();
	const {puzzle, tallies, rules} = view;
	const [chosen, choose] = useState<{seat: number; word: string}>();
	const entry = chosen && tallies[chosen.seat]?.words.find(({word}) => word === chosen.word);
	const finders = chosen && entry && !puzzle ? finderLines(say, view, chosen.seat, entry).slice(-NAMES_SHOWN) : [];
	const players = byTotal(view).sort((a, b) => Number(b.seat === view.seat) - Number(a.seat === view.seat));
	const cancels = rules.shared === 'cancel';
	return (
		<WordBrowser
			{...props}
			path={entry && findPath(view.board, entry.word)}
			look={entry?.shared && cancels ? 'repeat' : undefined}
			caption={finders[0] ?? (puzzle ? say.revealScreen.puzzleHeading() : say.revealScreen.sharedMarks[rules.shared]())}
		>
			<Scroller label={say.page.tabs.words()}>
				{players.map(player => {
					const [seat, name] = [player.seat, nameOf(say, player)];
					const tally = tallies[seat];
					if (!tally?.words.length)
						return (
							<p key={seat} className="muted">
								{say.revealScreen.noWords({name})}
							</p>
						);
					return (
						<div key={seat}>
							<h2>
								<bdi>{name}</bdi> {!puzzle && <span className="good">+{tally.score}</span>}
							</h2>
							<ul className="chips">
								{inRevealOrder(tally).map(({word, shared, worth}) => (
									<WordButton
										key={word}
										text={shared ? `${cancels ? '✗' : '='} ${say.spelled(word)}` : say.spelled(word)}
										points={puzzle || worth === 0 ? undefined : worth}
										look={shared && cancels ? 'cancelled' : 'found'}
										isChosen={chosen?.seat === seat && chosen.word === word}
										onChoose={() => choose({seat, word})}
									/>
								))}
							</ul>
						</div>
					);
				})}
			</Scroller>
		</WordBrowser>
	);
}

function OwnReview(props: Props) {
	const {state, seat, view, review} = props;
	const {say, meanings} = state;
	const [list, setList] = useState<(typeof LISTS)[number]>(review.bestMisses.length > 0 ? 'bestMisses' : 'all');
	const [chosen, choose] = useState<string>();
	const words: Reviewed[] = useMemo(
		() => (list === 'bestMisses' ? review[list] : sortWords(review[list], 'points')),
		[review, list],
	);
	const entry = words.find(({word}) => word === chosen) ?? words[0];
	const word = entry?.word;
	const isKnown = word === undefined || meanings.has(word);
	useEffect(() => {
		if (!isKnown) seat.dispatch({type: 'send', command: {type: 'define', word}});
	}, [seat, word, isKnown]);
	const meaning =
		entry &&
		(isKnown
			? meaningLine(
					say,
					entry,
					defineIn(view.rules, word => meanings.get(word)),
				)
			: asSpelled(say, entry));
	const caption = [meaning ?? say.reviewScreen.noneFound(), entry?.reason && missReason(say, entry.reason)]
		.filter(Boolean)
		.join('\n');
	return (
		<WordBrowser {...props} path={entry?.path} caption={caption}>
			<Choices
				className="lists"
				options={LISTS.map(id => ({id, label: say.reviewScreen.lists[id]()}))}
				chosen={list}
				onChoose={setList}
			/>
			<Scroller key={list} label={say.reviewScreen.lists[list]()}>
				<ul className="chips">
					{words.map(each => (
						<WordButton
							key={each.word}
							text={(each.status === 'found' && list === 'all' ? '✓ ' : '') + asSpelled(say, each)}
							points={view.puzzle ? undefined : each.points}
							look={each.status === 'found' ? 'found' : !each.common && 'rare'}
							isChosen={each === entry}
							onChoose={() => choose(each.word)}
						/>
					))}
				</ul>
			</Scroller>
		</WordBrowser>
	);
}

function Scores({state: {say, draft, closed}, seat, view, review}: Props) {
	const tally = view.tallies[view.seat];
	const ownLines = view.puzzle
		? [say.puzzleProgress.help(view.puzzle)]
		: playerIn(view).status === 'absent' || !tally
			? []
			: [
					say.page.roundScore({...tally, lost: Math.max(0, tally.straight - tally.score)}),
					say.page.rank({share: commonShare(say, review), rank: say.ranks[review.rank]()}),
					parLine(say, review),
				];
	return (
		<>
			<Dice board={view.board} quarterTurns={draft.quarterTurns} path={[]} />
			<div className="body">
				<Scroller label={say.page.tabs.scores()}>
					<div className="card own">
						{!view.puzzle && <h2>{placeLine(say, view)}</h2>}
						{[levelFinishLine(say, view), ...ownLines, listResultLine(say, view)].map(
							line => line && <p key={line}>{line}</p>,
						)}
					</div>
					{view.awards?.map(award => (
						<p key={award.kind} className={classes('award', award.seats.includes(view.seat) && 'warm')}>
							★ {awardLine(say, view, award)}
						</p>
					))}
					<Standings view={view} />
					{!closed && <LeaveButton seat={seat} />}
				</Scroller>
			</div>
		</>
	);
}

function titleOf(say: Catalogue, view: RevealedView): string {
	if (view.puzzle) return puzzleVerdict(say, view.puzzle);
	return view.winner === undefined ? roundLine(say, view) : `★ ${winnerLine(say, view)}`;
}

/** How the room goes on: the leader's buttons, or whom a guest is waiting for. */
function Next({state: {say}, seat, room, view}: Props) {
	if (!room.controls) return <p className="muted">{waitingLine(say, room, view)}</p>;
	const {page} = say;
	const button = (type: 'next-round' | 'start' | 'to-lobby', label: string) => (
		<button
			type="button"
			className={classes(type !== 'to-lobby' && 'main')}
			onClick={() => seat.dispatch({type: 'send', command: {type}})}
		>
			{label}
		</button>
	);
	if (view.phase === 'reveal') return button('next-round', page.nextRound());
	return (
		<>
			{button('to-lobby', page.lobby())}
			{button('start', view.puzzle ? page.newPuzzle() : page.rematch())}
		</>
	);
}

export function Results(props: Props) {
	const {say, closed} = props.state;
	const [tab, setTab] = useState<(typeof TABS)[number]>('scores');
	const Tab = {scores: Scores, words: EveryonesWords, review: OwnReview}[tab];
	return (
		<main className={`table results ${tab}`}>
			<header>
				<h1 aria-live="polite">{titleOf(say, props.view)}</h1>
				<Choices
					className="tabs"
					options={TABS.map(id => ({id, label: say.page.tabs[id]()}))}
					chosen={tab}
					onChoose={setTab}
				/>
			</header>
			<Tab {...props} />
			<footer>{!closed && <Next {...props} />}</footer>
		</main>
	);
}
