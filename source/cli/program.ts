import {Command, type Help} from 'commander';
import {closestMatch} from 'leven';
import {shortened} from '../ui/text/format.ts';
import {COMMAND_GROUPS, COMMANDS, type CommandSpec, commandName, games, ROUND} from './command-table.ts';
import {type Flags, optionFor, refuseFlags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

const EXAMPLES = [
	['boggle', 'the menu'],
	['boggle classic --size 5', 'a round on a larger board'],
	['boggle host', 'a room, and its invite to read out'],
	['boggle make --words sun,moon', 'a board that hides those words'],
	['boggle rush --help', "any command's options and examples"],
];

/** The commands come first, in their groups, and the options for the menu's games last. */
function mainHelp(program: Command, help: Help): string {
	function section(title: string, rows: string[][], width = Math.max(...rows.map(([term]) => term!.length))): string {
		return [`${title}:`, ...rows.map(([term, about]) => help.formatItem(term!, width, about!, help))].join('\n');
	}
	const nameWidth = Math.max(...COMMANDS.map(command => commandName(command).length));
	return `${[
		'Usage: boggle [command] [options]',
		program.description(),
		...Object.entries(COMMAND_GROUPS).map(([title, commands]) =>
			section(
				title,
				commands.map(command => [commandName(command), command.help]),
				nameWidth,
			),
		),
		section('Examples', EXAMPLES),
		section(
			'Options, for the games that the menu starts',
			help.visibleOptions(program).map(option => [option.flags, option.description]),
		),
	].join('\n\n')}\n`;
}

const examplesOf = (command: CommandSpec) =>
	['', 'Examples:', ...command.examples.map(example => `  boggle ${commandName(command)} ${example}`)].join('\n');

function unknownCommandText(typed: string): string {
	const [names, wanted] = [COMMANDS.map(commandName), typed.toLowerCase().slice(0, 40)];
	const begun = wanted.length > 2 ? names.find(name => name.startsWith(wanted)) : undefined;
	const nearest = begun ?? closestMatch(wanted, names, {maxDistance: Math.ceil(wanted.length / 3)});
	return `There is no command "${shortened(typed, 40)}". ${nearest ? `Did you mean ${nearest}?` : 'See boggle --help.'}`;
}

/** Commander suggests a command's nearest flag. One that is spelled right belongs to other commands. */
function withFlagsHome(message: string): string {
	const [, typed] = /^unknown option '(--[\w-]+)/.exec(message) ?? [];
	const homes = COMMANDS.filter(({flags}) => flags.some(flag => optionFor(flag).long === typed)).map(commandName);
	return homes.length > 0 ? `unknown option '${typed}' here. It is for: ${homes.join(', ')}` : message;
}

import manifest from '../../package.json' with {type: 'json'};

function addCommand(program: Command, spec: CommandSpec): void {
	const command = program.command(spec.usage).description(spec.help).allowExcessArguments(false);
	if (spec.choices) command.registeredArguments[0]!.choices(spec.choices);
	for (const flag of spec.flags) command.addOption(optionFor(flag));
	command.addHelpText('after', examplesOf(spec)).action(() => {
		// A flag may also stand before its command.
		refuseFlags(
			program.opts(),
			ROUND.filter(flag => !spec.flags.includes(flag)),
			`does not apply to ${command.name()}`,
		);
		return spec.run({...program.opts(), ...command.opts()}, command.args);
	});
}

export function buildProgram(): Command {
	const program = new Command('boggle')
		.description('Boggle for the terminal. With no command it opens the menu.')
		.version(manifest.version)
		.enablePositionalOptions()
		.helpCommand(true)
		.allowExcessArguments()
		.exitOverride()
		.configureOutput({outputError: message => warn(withFlagsHome(message.replace(/^error: /, '')))});
	for (const flag of ROUND) program.addOption(optionFor(flag));
	for (const spec of COMMANDS) addCommand(program, spec);
	return program.configureHelp({formatHelp: mainHelp}).action(async (flags: Flags) => {
		const [unknown] = program.args;
		if (unknown !== undefined) throw new UsageError(unknownCommandText(unknown));
		await (await games()).menu(flags);
	});
}
