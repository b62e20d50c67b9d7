import {Argument, Command} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import type {RuleSetName} from '../core/game/rules.ts';
import {UsageError, warn} from './exit.ts';
import {type Flags, optionFor} from './options.ts';

type Flag = keyof Flags;

const DISPLAY: Flag[] = ['plain', 'theme', 'ascii'];
const WORDS: Flag[] = ['language', 'dictionary', 'skipCapitalised'];
const LETTER_GAME: Flag[] = ['size', 'time', 'minLength', 'seed', 'board', ...WORDS, ...DISPLAY];
const DICE_GAME: Flag[] = ['dice', 'density', ...LETTER_GAME];

const MATCH_GAME: Flag[] = ['bots', 'handicap', 'target', 'shared', ...DICE_GAME];

const PAGE: Flag[] = ['html', 'title', 'force'];
const LISTENING: Flag[] = ['listen', 'port', 'ssh', 'sshPort'];

// Each command is imported when it runs, so that none pays for another's code.
const games = () => import('./commands/games.ts');
const reports = () => import('./commands/reports.ts');

export function buildProgram(): Command {
	const program = new Command('boggle')
		.description('Boggle for the terminal. With no command it opens the menu.')
		.version(manifest.version)
		.enablePositionalOptions()
		.helpCommand(true)
		.allowExcessArguments()
		.exitOverride()
		.configureOutput({outputError: message => warn(message.replace(/^error: /, ''))});
	for (const flag of DICE_GAME) program.addOption(optionFor(flag));

	program.action(async (flags: Flags) => {
		const [unknown] = program.args;
		if (unknown !== undefined) throw new UsageError(`There is no command "${unknown}". See boggle --help.`);
		await (await games()).menu(flags);
	});

	function add(usage: string, help: string, accepted: Flag[], run: (flags: Flags, words: string[]) => Promise<void>) {
		const command = program.command(usage).description(help).allowExcessArguments(false);
		for (const flag of accepted) command.addOption(optionFor(flag));
		return command.action(() => {
			// A flag may also stand before its command.
			const stray = Object.keys(program.opts()).find(flag => !accepted.includes(flag as Flag));
			if (stray) throw new UsageError(`${optionFor(stray as Flag).long} does not apply to ${command.name()}.`);
			return run({...program.opts(), ...command.opts()}, command.args);
		});
	}
	const casual = (name: RuleSetName) => async (flags: Flags) => (await games()).casual(name, flags);

	add('classic', 'three minutes with the real dice', DICE_GAME, casual('classic'));
	add('freeplay', 'random letters, letter values, no clock', DICE_GAME, casual('freeplay'));
	add('match', 'first to 50; shared words cancel', ['players', ...MATCH_GAME], casual('match'));
	add(
		'table',
		'a match on paper: all write at once, and the game is the referee',
		['players', 'ownDice', ...MATCH_GAME],
		async flags => (await games()).table(flags),
	);
	add(
		'host',
		'open a room: everyone plays a match at once, each on their own terminal',
		['name', ...LISTENING, 'server', 'puzzle', 'date', ...MATCH_GAME],
		async flags => (await games()).host(flags),
	);
	add(
		'join <invite...>',
		"join a friend's room, by its invite or a ws:// address",
		['name', ...DISPLAY],
		async (flags, invite) => (await games()).join(invite.join(' '), flags),
	);
	add(
		'serve',
		'hold many rooms, with no screen, for friends in other places',
		[...LISTENING, 'public', 'maxRooms'],
		async flags => (await import('./commands/serve.ts')).serve(flags),
	);
	add('rush', '30 seconds, and every word buys more', ['clock', ...DICE_GAME], casual('rush'));
	add('daily', "today's board, the same for everybody", ['date', 'language', ...DISPLAY], async flags =>
		(await games()).daily(flags),
	);
	add(
		'puzzle',
		"find every common word, with no deadline: today's board, or another",
		['date', ...DICE_GAME.filter(flag => flag !== 'time' && flag !== 'density')],
		async flags => (await games()).puzzle(flags),
	);
	add('challenge <code...>', "race a friend's recorded round", [...WORDS, ...DISPLAY], async (flags, code) =>
		(await games()).challenge(code.join(' '), flags),
	);
	add(
		'practice',
		'boards built around words you missed; list or remove those words',
		['habit', ...DICE_GAME.filter(flag => flag !== 'board' && flag !== 'density')],
		async (flags, [action, ...words]) =>
			action ? (await reports()).practiceWords(action, words, flags) : (await games()).practice(flags),
	)
		.addArgument(new Argument('[action]').choices(['list', 'remove']))
		.argument('[word...]');
	add(
		'resume [number]',
		'continue the latest saved game, or the Nth latest',
		['dictionary', ...DISPLAY],
		async (flags, [number]) => (await games()).resume(number, flags),
	);
	add(
		'solve <board...>',
		'list every word on a board, rude ones too; - reads boards from standard input',
		['scoring', 'minLength', ...WORDS, 'json', 'summary'],
		async (flags, rows) => (await import('./commands/solve.ts')).solveCommand(rows, flags),
	);
	add(
		'deal',
		'print boards, one a line, or as sheets with --html',
		['count', 'size', 'seed', 'dice', 'density', ...WORDS, ...PAGE],
		async (flags, [name]) =>
			(await import('./commands/deal.ts')).dealCommand(name === 'freeplay' ? name : 'classic', flags),
	).addArgument(new Argument('[rules]', 'whose tiles').choices(['classic', 'freeplay']));
	add(
		'make [word...]',
		'build boards around your words, or search for the best board',
		['words', 'wordsFile', 'size', 'seed', 'count', 'time', 'json', ...PAGE, 'best', 'shape', 'seconds', ...WORDS],
		async (given, words) => {
			const flags = words.length > 0 ? {...given, words: [...words, ...(given.words ?? [])]} : given;
			return flags.best
				? (await import('./commands/best.ts')).bestCommand(flags)
				: (await import('./commands/make.ts')).makeCommand(flags);
		},
	);
	add('define <word>', 'say what a word means', [], async (_, [word]) =>
		(await import('./commands/define.ts')).defineCommand(word!),
	);
	add('words', 'add, remove or list words of your own', [], async (_, [action, ...words]) =>
		(await import('./commands/words.ts')).wordsCommand(action!, words),
	)
		.addArgument(new Argument('<action>').choices(['add', 'remove', 'list']))
		.argument('[word...]');
	add(
		'languages',
		'list the languages, add one from a word list, or remove one',
		['skipCapitalised', 'json'],
		async (flags, words) => (await import('./commands/languages.ts')).languagesCommand(words, flags),
	)
		.addArgument(new Argument('[action]').choices(['list', 'add', 'remove']))
		.argument('[name]', 'what to call it, for --language')
		.argument('[file]', 'a word list or a Hunspell .dic');
	add('scores', 'the top tens', ['json', 'plain'], async flags => (await reports()).scores(flags));
	add('stats', 'how you have been playing, and your habits', ['mode', 'json', 'plain'], async flags =>
		(await reports()).stats(flags),
	);
	add(
		'history [number]',
		'list your past games, or review the Nth latest',
		['mode', 'json', 'plain'],
		async (flags, [number]) => (await reports()).history(number, flags),
	);
	return program;
}
