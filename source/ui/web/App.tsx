// Chooses the page's view, and puts above it whatever the guest must not miss.

import {useMemo, useState, useSyncExternalStore} from 'react';
import {isRevealed} from '../../core/game/view.ts';
import {secretIn} from '../../protocol/invite.ts';
import {withCapitalsOf, withSpellings} from '../messages/catalogue.ts';
import {SayContext, type SeatProps, useSay} from './controls.tsx';
import {InviteForm, NameForm, refusalLine} from './Entrance.tsx';
import {Lobby} from './Lobby.tsx';
import {Play} from './Play.tsx';
import {Results} from './Results.tsx';
import {Seat} from './seat.ts';
import {lateLine} from './state.ts';
import {Countdown, Pause} from './Waiting.tsx';

function Notices({state, seat}: SeatProps) {
	const {say, link, closed, refused, isDialling, play, alert} = state;
	const {page} = say;
	const news = [lateLine(state), alert].filter(Boolean).join(' ');
	// In a round nothing may move the board under a finger, so it has its own line for being offline.
	const inRound = play?.view.phase === 'playing' && !closed;
	return (
		<aside className="notices" aria-live="assertive">
			{link !== 'up' && !inRound && <p className="notice">{link === 'down' ? page.offline() : page.offlineLong()}</p>}
			{closed && (
				<p className="notice">
					{refused ? refusalLine(say, refused) : say.roomNews.closed[closed]()}
					{closed !== 'removed' && play?.view.phase !== 'finished' && (
						<button type="button" disabled={isDialling} onClick={() => seat.join()}>
							{closed === 'replaced' ? page.playHere() : page.again()}
						</button>
					)}
				</p>
			)}
			{news && !inRound && (
				<p className="notice">
					{news}
					<button type="button" onClick={() => seat.dispatch({type: 'dismiss'})}>
						{page.dismiss()}
					</button>
				</p>
			)}
		</aside>
	);
}

function Stage(props: SeatProps) {
	const {room, play} = props.state;
	if (!room) return null;
	if (!play) return <Lobby {...props} room={room.view} />;
	const {view, reviews} = play;
	if (room.view.stage === 'countdown') return <Countdown room={room} view={view} />;
	if (room.view.stage === 'paused') return <Pause {...props} room={room.view} view={view} />;
	if (!isRevealed(view) || !reviews[0]) return <Play {...props} room={room.view} play={play} />;
	return <Results key={`${view.id} ${view.round}`} {...props} room={room.view} view={view} review={reviews[0]} />;
}

function Room({seat, onOtherInvite}: {seat: Seat; onOtherInvite(problem: string): void}) {
	const heard = useSyncExternalStore(seat.subscribe, () => seat.state);
	const [review, view, language] = [heard.play?.reviews[0], heard.play?.view, heard.room?.view.rules.language];
	const [spellings] = useState(() => new Map<string | undefined, string | undefined>());
	// A page has no dictionary, so it spells each word as the host last did, in this round or an earlier one.
	const say = useMemo(() => {
		const lists = [review?.all, view?.words, view?.puzzle?.slots, view?.puzzle?.bonuses];
		for (const {word, spelling} of lists.flatMap((list = []): readonly {word?: string; spelling?: string}[] => list))
			spellings.set(word, spelling);
		return withSpellings(withCapitalsOf(heard.say, language), word => spellings.get(word));
	}, [heard.say, review, view, language, spellings]);
	const state = {...heard, say};
	if (!state.room) return <NameForm state={state} seat={seat} onOtherInvite={onOtherInvite} />;
	return (
		<SayContext value={say}>
			<Notices state={state} seat={seat} />
			<Stage state={state} seat={seat} />
		</SayContext>
	);
}

export function App() {
	const say = useSay();
	const [problem, setProblem] = useState<string>();
	const [seat, setSeat] = useState(() => {
		const secret = secretIn(location.hash.slice(1));
		return secret.ok ? new Seat(secret.value, say) : undefined;
	});
	const [tried, setTried] = useState<string>();
	function enter(secret: string, typed: string): void {
		setTried(typed);
		history.replaceState(null, '', `#${secret}`);
		setSeat(new Seat(secret, say));
	}
	function askAgain(why: string): void {
		setProblem(why);
		setSeat(undefined);
	}
	return seat ? (
		<Room seat={seat} onOtherInvite={askAgain} />
	) : (
		<InviteForm problem={problem} tried={tried} onSecret={enter} />
	);
}
