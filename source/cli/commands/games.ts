import type {RuleSetName} from '../../core/game/rules.ts';
import {CODE_FAULT_TEXT} from '../../ui/text/faults.ts';
import {NOTHING_TO_PRACTISE} from '../../ui/text/game-text.ts';
import {UsageError} from '../exit.ts';
import {isPlain, play} from '../front-ends.ts';
import type {Flags} from '../options.ts';
import {printLines} from '../output.ts';
import {choicesOf, dictionaryOf, requestOf} from '../request.ts';

const GAME = {screen: 'game'} as const;

export function casual(name: RuleSetName, flags: Flags): Promise<void> {
	const request = {...requestOf(name, flags), rotate: !isPlain(flags)};
	return play(flags, async lobby => {
		lobby.start(request);
		return GAME;
	});
}

/** Flags without a command fill in the set-up screen. */
export function menu(flags: Flags): Promise<void> {
	if (isPlain(flags)) return casual('freeplay', flags);
	const {rules, seed, dictionary} = requestOf('classic', flags);
	return play(flags, async lobby => {
		if (dictionary) lobby.checkDictionary(dictionary, rules);
		const boardsFor = (name: RuleSetName) => requestOf(name, {board: flags.board}).boards ?? [];
		return {screen: 'menu', preset: {choices: choicesOf(flags), seed, dictionary, boardsFor}};
	});
}

export const daily = (flags: Flags) =>
	play(flags, async lobby => {
		await lobby.startDaily(flags.date);
		return GAME;
	});

export const challenge = (code: string, flags: Flags) =>
	play(flags, async lobby => {
		const started = lobby.startChallenge(code, dictionaryOf(flags));
		if (!started.ok) throw new UsageError(CODE_FAULT_TEXT[started.fault]);
		return GAME;
	});

export function practice(flags: Flags): Promise<void> {
	const request = requestOf('classic', flags);
	return play(flags, async lobby => {
		if (await lobby.startPractice(request)) return GAME;
		if (!isPlain(flags)) return {screen: 'nothing-to-practise', request};
		await printLines([NOTHING_TO_PRACTISE, 'Here is a normal game instead; q declines it.', '']);
		lobby.start(request);
		return GAME;
	});
}

export const resume = (flags: Flags) =>
	play(flags, async lobby => {
		await lobby.resume();
		return GAME;
	});
