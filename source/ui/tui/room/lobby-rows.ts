import {BOT_LEVELS, type BotLevel} from '../../../core/game/players.ts';
import {isPuzzle} from '../../../core/game/rules.ts';
import type {Language} from '../../../core/words/language.ts';
import type {Command} from '../../../protocol/messages.ts';
import {KEPT_DAYS, leaderOf, type MemberView, nameIn, type RoomView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {wordListRow, wordListScreen} from '../maker/word-list.tsx';
import {acceptName, handicapStep} from '../menu/seat-rows.ts';
import {ruleRows} from '../menu/setup-rows.ts';
import {cycle, labelled, onOrOff, type Row, textRow} from '../widgets/form.tsx';

/** A change in the lobby is a command for the host. `seconds` is kept while the clock is off. */
export type LobbyChange = {command: Command; seconds?: number};

/** A row of the list of players. `removal` takes that player out of the room, and the leader has none. */
export type PlayerRow = Row<LobbyChange> & {removal?: LobbyChange};

export const botLevelsIn = ({bots}: RoomView) => bots.map(({level}) => level);

export const withBots = (bots: BotLevel[]): LobbyChange => ({command: {type: 'configure', bots}});

function networkRows({lobbyScreen: {network}}: Catalogue, {controls, invite}: RoomView): Row<LobbyChange>[] {
	const invites = controls?.invites ?? [];
	const chosen = invites.find(({text}) => text === invite);
	if (!chosen || invites.length < 2) return [];
	const step = cycle(invites, chosen, ({address}): LobbyChange => ({command: {type: 'configure', address}}));
	return [{label: network.label(), shown: chosen.address, about: network.about({network: chosen.network}), step}];
}

const gameRow = ({lobbyScreen: {game}}: Catalogue, {controls, rules}: RoomView): Row<LobbyChange> => ({
	...labelled(game),
	shown: isPuzzle(rules) ? game.puzzle() : game.match(),
	step: controls && (() => ({command: {type: 'configure', choices: {...controls.choices, puzzle: !isPuzzle(rules)}}})),
});

/** The rows for a party or a class. */
function partyRows(say: Catalogue, room: RoomView): Row<LobbyChange>[] {
	const {role, keep} = say.lobbyScreen;
	const {controls, rules, presented, runningTable, onServer} = room;
	const configuring = (change: Omit<Command & {type: 'configure'}, 'type'>) => (): LobbyChange => ({
		command: {type: 'configure', ...change},
	});
	const rows = [
		{
			...labelled(say.ruleRows.family),
			shown: onOrOff(say, rules.family),
			step: controls && configuring({choices: {...controls.choices, family: !rules.family}}),
		},
		controls?.isOpener && {
			...labelled(role),
			shown: presented ? role.present() : role.play(),
			step: configuring({present: !presented}),
		},
		controls?.isOpener &&
			onServer && {
				label: keep.label(),
				about: keep.about({days: KEPT_DAYS}),
				shown: onOrOff(say, runningTable),
				step: configuring({keep: !runningTable}),
			},
	];
	return rows.flatMap(row => row || []);
}

/** The rows above the players. Everyone can change their name, and only the leader can change the rest. */
export function settingRows(
	say: Catalogue,
	room: RoomView,
	seconds: number,
	languages: readonly Language[],
	takesLists: boolean,
): Row<LobbyChange>[] {
	const {controls, rules} = room;
	const draft = {choices: controls?.choices ?? {}, seconds};
	const configuring = ({choices, seconds}: typeof draft): LobbyChange => ({
		command: {type: 'configure', choices},
		seconds,
	});
	return [
		textRow(
			{...say.joinScreen.name, about: say.lobbyScreen.aboutName},
			{value: nameIn(room), accept: acceptName, change: name => ({command: {type: 'rename', name}})},
		),
		gameRow(say, room),
		...networkRows(say, room),
		...ruleRows(say, draft, rules, room.boardGiven, languages).map(({label, shown, about, step}) => ({
			label,
			shown,
			about,
			step: controls && step && ((by: 1 | -1) => configuring(step(by))),
		})),
		...(isPuzzle(rules)
			? []
			: [
					wordListRow(
						say,
						room.listLength ?? 0,
						controls && takesLists ? wordListScreen('match', rules.language, controls.list) : undefined,
					),
				]),
		...partyRows(say, room),
	];
}

function memberRow({lobbyScreen: {player}}: Catalogue, room: RoomView, member: MemberView): PlayerRow {
	const {id, name, presence, minLength} = member;
	const leads = id === leaderOf(room).id;
	const setsHandicaps = room.controls !== undefined && !isPuzzle(room.rules);
	const notes =
		presence === 'here'
			? [leads && player[room.presented ? 'presents' : 'leads'](), id === room.you && player.you()]
			: [player.away()];
	const status = minLength ? player.aboutHandicap({name, minLength}) : player.aboutHere({name});
	const about = setsHandicaps ? `${status} ${player.howToHandicap()}` : status;
	const handicap = (minLength: number): LobbyChange => ({command: {type: 'handicap', member: id, minLength}});
	return {
		label: name,
		shown:
			[...notes, minLength && `${minLength}+`].filter(Boolean).join(', ') || (setsHandicaps ? player.noHandicap() : ''),
		about: presence === 'here' ? about : player.aboutAway({name}),
		removal: leads ? undefined : {command: {type: 'remove', member: id}},
		step: setsHandicaps ? handicapStep(room.rules, member, handicap) : undefined,
	};
}

export function playerRows(say: Catalogue, room: RoomView): PlayerRow[] {
	const levels = botLevelsIn(room);
	return [
		...room.members.map(member => memberRow(say, room, member)),
		...room.bots.map(({name, level, minLength}, index) => ({
			label: name,
			shown: minLength ? `${say.levels[level]()}, ${minLength}+` : say.levels[level](),
			about: say.lobbyScreen.player.aboutOpponent(),
			removal: withBots(levels.toSpliced(index, 1)),
			step: room.controls && cycle(BOT_LEVELS, level, next => withBots(levels.with(index, next))),
		})),
	];
}
