// Words the mistakes that commander finds in a command line, and guesses what was meant.

import {Command, type Option} from 'commander';
import {closestMatch} from 'leven';
import type {NonEmpty} from '../core/lists.ts';
import {shortened} from '../ui/text/format.ts';
import {COMMANDS} from './command-table.ts';
import {say} from './locale.ts';
import {longName} from './options.ts';
import {UsageError} from './process/exit.ts';

const {usageErrors} = say;

function unknownCommandText(word: string): string {
	const [names, wanted] = [COMMANDS.map(({name}) => name), word.toLowerCase().slice(0, 40)];
	const begun = wanted.length > 2 ? names.find(name => name.startsWith(wanted)) : undefined;
	const nearest = begun ?? closestMatch(wanted, names, {maxDistance: Math.ceil(wanted.length / 3)});
	const typed = shortened(word, 40);
	return nearest ? usageErrors.misspeltCommand({typed, nearest}) : usageErrors.unknownCommand({typed});
}

/** True if so many typos turn one text into the other. Unlike in `leven`, swapping two neighbours is one typo. */
function isWithinTypos(typos: number, a: string, b: string): boolean {
	if (a === b || typos === 0) return a === b;
	if (a[0] === b[0]) return isWithinTypos(typos, a.slice(1), b.slice(1));
	const skipping = (inA: number, inB: number) => isWithinTypos(typos - 1, a.slice(inA), b.slice(inB));
	return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (a[0] === b[1] && a[1] === b[0] && skipping(2, 2));
}

/** The flags nearest to a misspelt one, by commander's own rule: up to three typos, in under 60% of the letters. */
function nearestFlags(typed: string, flags: string[]): string[] {
	const letters = (flag: string) => Math.max(typed.length, flag.length) - '--'.length;
	const within = (typos: number) =>
		flags.filter(flag => typos < 0.6 * letters(flag) && isWithinTypos(typos, typed, flag));
	return ([1, 2, 3].map(within).find(({length}) => length > 0) ?? []).sort();
}

function unknownFlagText(flag: string, known: string[]): string {
	const [name] = /^--[\w-]+/.exec(flag) ?? [];
	const owners = COMMANDS.filter(({flags}) => flags.some(each => longName(each) === name)).map(({name}) => name);
	if (name && owners.length > 0) return usageErrors.misplacedFlag({flag: name, commands: owners.join(', ')});
	const nearest = flag.startsWith('--') ? nearestFlags(flag, known) : [];
	if (nearest.length === 0) return usageErrors.unknownFlag({flag});
	return usageErrors.misspeltFlag({flag, count: nearest.length, nearest: nearest.join(', ')});
}

/** Overrides the methods in which commander words its errors. Its types leave them out, so tests pin each one. */
export class TranslatedCommand extends Command {
	override createCommand(name?: string): Command {
		return new TranslatedCommand(name);
	}

	missingArgument(name: string): never {
		throw new UsageError(usageErrors.missingArgument({name}));
	}

	optionMissingArgument({flags}: Option): never {
		throw new UsageError(usageErrors.missingValue({flag: flags}));
	}

	unknownOption(flag: string): never {
		const options = this.createHelp().visibleOptions(this);
		const known = options.flatMap(({long}) => long ?? []);
		throw new UsageError(unknownFlagText(flag, known));
	}

	/** `boggle` itself takes no argument, so there the first one was meant as a command. */
	_excessArguments(given: NonEmpty<string>): never {
		if (!this.parent) throw new UsageError(unknownCommandText(given[0]));
		const expected = this.registeredArguments.length;
		throw new UsageError(usageErrors.extraArguments({command: this.name(), expected, given: given.length}));
	}
}
