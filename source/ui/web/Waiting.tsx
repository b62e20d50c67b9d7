// The views in which the board is hidden: the 3-2-1, and the pause.

import {countdownAt, type Session} from '../../client/session.ts';
import {ownRules, type View} from '../../core/game/view.ts';
import {addressOf} from '../../protocol/messages.ts';
import {leaderOf, type RoomView} from '../../protocol/room.ts';
import {directions, roundLine} from '../text/game.ts';
import {idleLine} from '../text/room.ts';
import {BlankBoard} from './Board.tsx';
import {LeaveButton, type SeatProps, SureButton, useSay, useTicking} from './controls.tsx';
import {Bar} from './Play.tsx';
import {clock} from './seat.ts';

export function Countdown({room, view}: {room: NonNullable<Session['room']>; view: View}) {
	const say = useSay();
	const {shakeScreen: text, game} = say;
	const count = useTicking(() => Math.max(1, Math.ceil(countdownAt(room, clock.now()) / 1000)));
	return (
		<main className="table">
			<header />
			<div className="body centred">
				<h1>{view.puzzle ? text.getReady() : roundLine(say, view)}</h1>
				<p>{directions(say, ownRules(view))}</p>
				<p className="muted">{view.puzzle ? text.sharedPuzzle() : game.sharedRules[view.rules.shared]()}</p>
			</div>
			<BlankBoard shape={view.shape} isShaking>
				<strong key={count} className="count" role="timer">
					{count}
				</strong>
			</BlankBoard>
		</main>
	);
}

export function Pause({state: {say, closed}, seat, room, view}: SeatProps & {room: RoomView; view: View}) {
	const {pauseScreen: text, page} = say;
	const resume = () =>
		seat.dispatch({type: 'send', command: {type: 'act', intent: {type: 'resume'}, ...addressOf(view)}});
	return (
		<main className="table">
			<header>
				<Bar play={{view, receivedAt: 0, reviews: []}} />
			</header>
			<div className="body centred">
				{room.controls ? (
					<>
						<button type="button" className="main" onClick={resume}>
							{text.resume()}
						</button>
						<SureButton onClick={() => seat.dispatch({type: 'send', command: {type: 'end-round'}})}>
							{view.puzzle ? text.giveUp() : text.endForAll()}
						</SureButton>
					</>
				) : (
					<p role="status">{text.waitingFor(leaderOf(room))}</p>
				)}
				{view.phase === 'watching' && <p className="warm">{idleLine(say, view)}</p>}
				{!closed && <LeaveButton seat={seat} />}
			</div>
			<BlankBoard shape={view.shape}>
				<h2>{page.paused()}</h2>
			</BlankBoard>
		</main>
	);
}
