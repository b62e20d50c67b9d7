import {BOT_LEVELS, type BotLevel} from '../../../core/game/players.ts';
import {isPuzzle} from '../../../core/game/rules.ts';
import type {Language} from '../../../core/words/language.ts';
import type {Command} from '../../../protocol/messages.ts';
import type {RoomView} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {acceptName, handicapStep} from '../menu/seat-rows.ts';
import {ruleRows} from '../menu/setup-rows.ts';
import {cycle, type Row} from '../widgets/form.tsx';

/** A change in the lobby is a command for the host. `seconds` is kept while the clock is off. */
export type LobbyChange = {command: Command; seconds?: number};

/** A row of the list of players. A guest has a `member` to remove, and an opponent its index among the `bots`. */
export type PlayerRow = Row<LobbyChange> & {member?: number; bot?: number};

export const botLevelsIn = ({bots}: RoomView) => bots.map(({level}) => level);

export const withBots = (bots: BotLevel[]): LobbyChange => ({command: {type: 'configure', bots}});

const nameIn = ({members, you}: RoomView) => members.find(({id}) => id === you)!.name;

function networkRows({controls, invite}: RoomView): Row<LobbyChange>[] {
	if (!controls || controls.invites.length < 2) return [];
	const chosen = controls.invites.find(({text}) => text === invite)!;
	const about = `This machine is on several networks, and this one is ${chosen.network}. Choose the one that your guests are on.`;
	const step = cycle(controls.invites, chosen, ({address}): LobbyChange => ({command: {type: 'configure', address}}));
	return [{label: 'Network', shown: chosen.address, about, step}];
}

function gameRow({controls, rules}: RoomView): Row<LobbyChange> {
	return {
		label: 'Game',
		shown: isPuzzle(rules) ? 'puzzle' : 'match',
		about: 'A match is a contest. In a puzzle everyone works together, to find every common word.',
		step:
			controls && (() => ({command: {type: 'configure', choices: {...controls.choices, puzzle: !isPuzzle(rules)}}})),
	};
}

/** Everyone can change their name. Only the leader can change the rest. */
export function settingRows(room: RoomView, seconds: number, languages: readonly Language[] = []): Row<LobbyChange>[] {
	const {controls, rules} = room;
	const ofRules = ruleRows(say, {choices: controls?.choices ?? {}, seconds}, rules, room.boardGiven, languages).map(
		({label, shown, about, step}) => {
			const change = (by: 1 | -1): LobbyChange => ({
				command: {type: 'configure', choices: step!(by).choices},
				seconds: step!(by).seconds,
			});
			return {
				label,
				shown,
				about: label === 'Time' ? 'Everyone has the same time, at the same time.' : about,
				step: controls && step && change,
			};
		},
	);
	const text = {
		value: nameIn(room),
		accept: acceptName,
		change: (name: string): LobbyChange => ({command: {type: 'rename', name}}),
	};
	return [
		{label: 'Your name', shown: '', about: 'Type to change what the others see you as.', text},
		gameRow(room),
		...networkRows(room),
		...ofRules,
	];
}

export function playerRows(room: RoomView): PlayerRow[] {
	const {members, bots, controls, you} = room;
	const levels = botLevelsIn(room);
	const setsHandicaps = controls !== undefined && !isPuzzle(room.rules);
	return [
		...members.map((member, place) => {
			const {id, name, presence, minLength} = member;
			const notes = presence === 'here' ? [place === 0 && 'leads', id === you && 'you'] : ['away'];
			const odds = minLength ? `${name} needs ${minLength} letters or more.` : `${name} is here.`;
			const here = setsHandicaps ? `${odds} ←→ sets a handicap: a longer shortest word.` : odds;
			return {
				label: name,
				shown:
					[...notes, minLength && `${minLength}+`].filter(Boolean).join(', ') || (setsHandicaps ? 'no handicap' : ''),
				about: presence === 'here' ? here : `${name} has lost the connection, and may be back.`,
				member: place > 0 ? id : undefined,
				step: !setsHandicaps
					? undefined
					: handicapStep(
							say,
							room.rules,
							member,
							(minLength): LobbyChange => ({command: {type: 'handicap', member: id, minLength}}),
						),
			};
		}),
		...bots.map(({name, level, minLength}, bot) => ({
			label: name,
			shown: minLength ? `${level}, ${minLength}+` : level,
			about: 'An opponent, from easy to expert.',
			bot,
			step: controls && cycle(BOT_LEVELS, level, next => withBots(levels.with(bot, next))),
		})),
	];
}
