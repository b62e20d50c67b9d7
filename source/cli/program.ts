import {Command} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {COMMANDS, type CommandSpec, games, ROUND} from './command-table.ts';
import {examplesOf, mainHelp, unknownCommandText, withFlagsHome} from './help.ts';
import {type Flags, optionFor, refuseFlags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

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
