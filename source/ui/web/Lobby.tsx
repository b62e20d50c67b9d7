import {leaderOf, nameIn, playerCount, type RoomView} from '../../protocol/room.ts';
import {directions, scoringRules} from '../text/game.ts';
import {rulesSummary} from '../text/room.ts';
import {runningTableLines} from '../text/show.ts';
import {classes, LanguageChoice, LeaveButton, Logo, type SeatProps} from './controls.tsx';
import {askingName, Question} from './Entrance.tsx';

/** Who is in the room and what they will play, before a match. */
export function Lobby({state: {say, closed}, seat, room}: SeatProps & {room: RoomView}) {
	const {members, bots, rules, controls, you} = room;
	const {page, lobbyScreen} = say;
	const players = [
		...members.map(({id, name, presence, minLength}, place) => ({
			name,
			minLength,
			isYou: id === you,
			notes: [
				place === 0 && lobbyScreen.player[room.presented ? 'presents' : 'leads'](),
				id === you && lobbyScreen.player.you(),
				presence !== 'here' && lobbyScreen.player.away(),
			],
		})),
		...bots.map(({name, level, minLength}) => ({name, minLength, isYou: false, notes: [say.levels[level]()]})),
	];
	const {minLength = rules.minLength} = members.find(({id}) => id === you) ?? {};
	const rename = (name: string) => seat.dispatch({type: 'send', command: {type: 'rename', name}});
	return (
		<main className="sheet lobby">
			<header>
				<Logo />
				{!closed && (
					<p className="lead" role="status">
						{controls ? page.youLead() : lobbyScreen.guest.heading(leaderOf(room))}
					</p>
				)}
				{controls && !closed && (
					<button
						type="button"
						className="main"
						onClick={() => seat.dispatch({type: 'send', command: {type: 'start'}})}
					>
						{page.start()}
					</button>
				)}
			</header>
			<section className="card">
				<h2>{lobbyScreen.playersTitle({count: playerCount(room)})}</h2>
				<ul className="chips">
					{players.map(({name, minLength, isYou, notes}) => (
						<li key={name} className={classes('chip', isYou && 'you')}>
							<bdi>{name}</bdi> <small>{[...notes, minLength && `${minLength}+`].filter(Boolean).join(', ')}</small>
						</li>
					))}
				</ul>
				{!closed && <Question key={nameIn(room)} {...askingName(say, nameIn(room), rename)} button={page.rename()} />}
			</section>
			<section className="card">
				<h2>{rulesSummary(say, rules)}</h2>
				<p>
					{directions(say, {...rules, minLength})} {page.howToPlay()}
				</p>
				<p className="muted">{scoringRules(say, rules).join(' ')}</p>
			</section>
			{Boolean(room.runningTable?.length) && (
				<section className="card">
					<h2>{say.roomNews.runningTable()}</h2>
					{runningTableLines(say, room.runningTable ?? []).map(line => (
						<p key={line}>{line}</p>
					))}
				</section>
			)}
			<footer>
				{!closed && <LeaveButton seat={seat} />}
				<LanguageChoice />
			</footer>
		</main>
	);
}
