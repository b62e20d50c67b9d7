import type {RuleSetName} from '../core/game/rules.ts';
import type {Catalogue} from '../ui/messages/catalogue.ts';
import {say} from './locale.ts';
import type {Flag, Flags} from './options.ts';

const {usagePlaceholders: value} = say;

export type CommandSpec = {
	name: keyof Catalogue['commandHelp'];
	/** Its arguments, as commander writes them: `<required>`, `[optional]`, `[several...]`. */
	args?: string[];
	/** What its first argument can be, if that is one of a few words. */
	choices?: string[];
	flags: Flag[];
	/** What follows `boggle NAME` in each example of its help. */
	examples: string[];
	run(flags: Flags, words: string[]): Promise<void>;
};

const DISPLAY: Flag[] = ['plain', 'theme', 'ascii'];
const WORDS: Flag[] = ['language', 'dictionary', 'skipCapitalised'];
export const ROUND: Flag[] = [
	'size',
	'time',
	'minLength',
	'seed',
	'board',
	'dice',
	'density',
	'family',
	...WORDS,
	...DISPLAY,
];
const MATCH: Flag[] = ['bots', 'handicap', 'target', 'rounds', 'shared', ...ROUND];
const PAGE: Flag[] = ['html', 'title', 'force'];
const LIST: Flag[] = ['words', 'wordsFile', 'column'];
const SEARCH: Flag[] = ['best', 'shape', 'seconds', ...WORDS];
const LISTENING: Flag[] = ['listen', 'port', 'ssh', 'sshPort'];
const REPORT: Flag[] = ['json', 'plain'];

const roundWithout = (...flags: Flag[]) => ROUND.filter(flag => !flags.includes(flag));

// Each command is imported when it runs, so that none pays for another's code.
export const games = () => import('./commands/games.ts');
const reports = () => import('./commands/records.ts');
const sheets = () => import('./commands/sheets.ts');
const server = () => import('./commands/serve.ts');

/** A command that starts a game under the rule set of the same name. */
function casual(name: RuleSetName, flags: Flag[], examples: string[]): CommandSpec {
	return {name, flags, examples, run: async given => (await games()).casual(name, given)};
}

type Loader<Name extends string> = () => Promise<Record<NoInfer<Name>, (flags: Flags) => Promise<void>>>;

/** A command with no arguments, which a module's function of the same name runs. */
function commandIn<Name extends string>(load: Loader<Name>, name: Name, flags: Flag[], examples: string[]) {
	return {name, flags, examples, run: async (given: Flags) => (await load())[name](given)};
}

const ALONE: CommandSpec[] = [
	casual('classic', ROUND, ['--size 5 --time 300', '--language es']),
	casual('freeplay', ROUND, ['--board OTHU/JXPN/WAWY/EUYT']),
	casual('rush', ['clock', ...ROUND], ['--clock strikes']),
	commandIn(games, 'daily', ['date', 'language', 'family', ...DISPLAY], ['--date 2026-01-31']),
	commandIn(games, 'puzzle', ['date', ...roundWithout('time', 'density')], ['--date 2026-01-31', '--size 5']),
	{
		name: 'practice',
		args: [`[${value.action()}]`, `[${value.word()}...]`],
		choices: ['list', 'add', 'remove'],
		flags: ['habit', 'words', 'wordsFile', 'column', ...roundWithout('board', 'density')],
		examples: ['--habit ed', 'list', 'add aloe quern', '--words-file week3.txt', 'remove aloe'],
		run: async (flags, [action, ...words]) =>
			action || flags.words || flags.wordsFile || flags.column
				? (await import('./commands/practice-words.ts')).practiceWords(action, words, flags)
				: (await games()).practice(flags),
	},
	{
		name: 'resume',
		args: [`[${value.number()}]`],
		flags: ['dictionary', ...DISPLAY],
		examples: ['2'],
		run: async (flags, [number]) => (await games()).resume(number, flags),
	},
];

const TOGETHER: CommandSpec[] = [
	commandIn(
		games,
		'host',
		['name', 'present', ...LISTENING, 'noWeb', 'webUrl', 'server', 'keep', 'puzzle', 'date', ...LIST, ...MATCH],
		['--name Ann --ssh', '--present --rounds 3 --family', '--puzzle'],
	),
	{
		name: 'join',
		args: [`<${value.invite()}...>`],
		flags: ['name', ...DISPLAY],
		examples: ['R2M4-T080-Q8XT-EEQ6 --name Bob'],
		run: async (flags, invite) => (await games()).join(invite.join(' '), flags),
	},
	casual('match', ['players', ...MATCH], ['--players "Ann,Bob" --bots easy']),
	commandIn(games, 'table', ['players', 'ownDice', ...LIST, ...MATCH], ['--players "Ann,Bob" --handicap Ann=5']),
	{
		name: 'challenge',
		args: [`<${value.code()}...>`],
		flags: ['family', ...WORDS, ...DISPLAY],
		examples: ['CODE'],
		run: async (flags, code) => (await games()).challenge(code.join(' '), flags),
	},
	commandIn(server, 'serve', [...LISTENING, 'web', 'public', 'maxRooms'], ['--public --web --ssh']),
];

const RECORDS: CommandSpec[] = [
	commandIn(reports, 'scores', REPORT, ['--json']),
	commandIn(reports, 'stats', ['mode', 'language', ...REPORT], ['--mode classic']),
	{
		name: 'history',
		args: [`[${value.number()}]`],
		flags: ['mode', 'csv', ...REPORT],
		examples: ['1', '1 --csv', '--mode rush --json'],
		run: async (flags, [number]) => (await reports()).history(number, flags),
	},
];

const TOOLS: CommandSpec[] = [
	{
		name: 'make',
		args: [`[${value.word()}...]`],
		flags: [...LIST, 'size', 'minLength', 'seed', 'count', 'time', 'json', ...PAGE, 'list', 'fullAnswers', ...SEARCH],
		examples: [
			'--words planet,orbit,comet',
			'--words-file week3.txt --count 30 --html week3.html',
			'--best --shape 3x4 --seconds 20',
		],
		async run(given, words) {
			const flags = words.length > 0 ? {...given, words: [...words, ...(given.words ?? [])]} : given;
			return flags.best
				? (await import('./commands/solve.ts')).bestCommand(flags)
				: (await sheets()).makeCommand(flags);
		},
	},
	{
		name: 'deal',
		args: [`[${value.rules()}]`],
		choices: ['classic', 'freeplay'],
		flags: ['count', 'size', 'seed', 'dice', 'density', 'family', ...WORDS, ...PAGE],
		examples: ['--count 10 --density high --html boards.html', 'freeplay --seed abc'],
		run: async (flags, [name]) => (await sheets()).dealCommand(name === 'freeplay' ? name : 'classic', flags),
	},
	{
		name: 'solve',
		args: [`<${value.board()}...>`],
		flags: ['scoring', 'minLength', ...WORDS, 'json', 'summary'],
		examples: ['OTHU/JXPN/WAWY/EUYT', 'boards.txt --summary'],
		run: async (flags, rows) => (await import('./commands/solve.ts')).solveCommand(rows, flags),
	},
	{
		name: 'define',
		args: [`<${value.word()}>`],
		flags: ['language'],
		examples: ['aloe', 'gato --language es'],
		run: async (flags, words) => (await import('./commands/words.ts')).defineCommand(words.join(' '), flags),
	},
	{
		name: 'words',
		args: [`<${value.action()}>`, `[${value.word()}...]`],
		choices: ['add', 'remove', 'list'],
		flags: ['language'],
		examples: ['add hygge', 'list --language es'],
		run: async (flags, words) => (await import('./commands/words.ts')).wordsCommand(words, flags),
	},
	{
		name: 'languages',
		args: [`[${value.action()}]`, `[${value.name()}]`, `[${value.file()}]`],
		choices: ['list', 'add', 'remove'],
		flags: ['skipCapitalised', 'stemsOnly', 'json'],
		examples: ['add Italian it_IT.dic', 'remove Italian'],
		run: async (flags, words) => (await import('./commands/languages.ts')).languagesCommand(words, flags),
	},
];

export const COMMAND_GROUPS = [
	['alone', ALONE],
	['together', TOGETHER],
	['records', RECORDS],
	['tools', TOOLS],
] as const;

export const COMMANDS = COMMAND_GROUPS.flatMap(([, commands]) => commands);
