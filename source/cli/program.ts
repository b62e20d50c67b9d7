// Turns the command table into a commander program, and lays out its help.

import {Argument, type Command, type Help} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {COMMAND_GROUPS, COMMANDS, type CommandSpec, games, ROUND} from './command-table.ts';
import {say} from './locale.ts';
import {type Flags, optionFor, refuse, refuseFlags} from './options.ts';
import {TranslatedCommand} from './usage-errors.ts';

const {programHelp, usagePlaceholders: value} = say;

type Row = [term: string, description: string];

function section(help: Help, title: string, rows: Row[], terms = rows.map(([term]) => term)): string {
	const width = Math.max(...terms.map(help.displayWidth));
	return [title, ...rows.map(([term, description]) => help.formatItem(term, width, description, help))].join('\n');
}

const optionRows = (command: Command, help: Help) =>
	help.visibleOptions(command).map(({flags, description}): Row => [flags, description]);

/** The commands come first, in their groups, and the options for the menu's games last. */
function mainHelp(program: Command, help: Help): string {
	const {example} = programHelp;
	const names = COMMANDS.map(({name}) => name);
	const commandRow = ({name}: CommandSpec): Row => [name, say.commandHelp[name]()];
	return `${[
		programHelp.usage({command: `boggle [${value.command()}] [${value.options()}]`}),
		programHelp.description(),
		...COMMAND_GROUPS.map(([group, specs]) => section(help, programHelp.groups[group](), specs.map(commandRow), names)),
		section(help, programHelp.examples(), [
			['boggle', example.menu()],
			['boggle classic --size 5', example.largerBoard()],
			['boggle host', example.host()],
			['boggle make --words sun,moon', example.make()],
			['boggle rush --help', example.help()],
		]),
		section(help, programHelp.menuOptions(), optionRows(program, help)),
	].join('\n\n')}\n`;
}

function commandHelp({name, args = [], examples}: CommandSpec, command: Command, help: Help): string {
	return `${[
		programHelp.usage({command: ['boggle', name, `[${value.options()}]`, ...args].join(' ')}),
		help.boxWrap(say.commandHelp[name](), help.helpWidth ?? 80),
		section(help, programHelp.options(), optionRows(command, help)),
		[programHelp.examples(), ...examples.map(example => `  boggle ${name} ${example}`)].join('\n'),
	].join('\n\n')}\n`;
}

function argumentFor(usage: string, choices?: string[]): Argument {
	const argument = new Argument(usage);
	return argument.argParser(text =>
		!choices || choices.includes(text)
			? text
			: refuse(say.usageErrors.badArgument({value: text, name: argument.name(), choices: choices.join(', ')})),
	);
}

function addCommand(program: Command, spec: CommandSpec): void {
	const {name, args = [], choices, flags} = spec;
	const command = program.command(name).configureHelp({formatHelp: (...shown) => commandHelp(spec, ...shown)});
	for (const [index, usage] of args.entries())
		command.addArgument(argumentFor(usage, index === 0 ? choices : undefined));
	for (const flag of [...flags, 'interface' as const]) command.addOption(optionFor(flag));
	command.action(() => {
		// A flag may also stand before its command.
		const foreign = ROUND.filter(flag => !flags.includes(flag));
		refuseFlags(program.opts(), foreign, ({flag}) => say.usageErrors.notForCommand({flag, command: name}));
		return spec.run({...program.opts(), ...command.opts()}, command.args);
	});
}

/** Runs a command line. Only the commands that it names are set up, since all of them would take 4 ms. */
export function runCommandLine(args: string[]): Promise<unknown> {
	const program = new TranslatedCommand('boggle')
		.version(manifest.version, '-V, --version', say.flagHelp.version())
		.helpOption('-h, --help', say.flagHelp.help())
		.helpCommand(true)
		.configureHelp({formatHelp: mainHelp})
		.enablePositionalOptions()
		.exitOverride();
	for (const flag of [...ROUND, 'interface' as const]) program.addOption(optionFor(flag));
	for (const spec of COMMANDS) if (args.includes(spec.name)) addCommand(program, spec);
	return program.action(async (flags: Flags) => (await games()).menu(flags)).parseAsync(args, {from: 'user'});
}
