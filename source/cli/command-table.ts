import type {RuleSetName} from '../core/game/rules.ts';
import type {Flags} from './options.ts';

type Flag = keyof Flags;

export type CommandSpec = {
	/** Its name, and then its arguments. */
	usage: string;
	help: string;
	/** What its first argument can be, if that is one of a few words. */
	choices?: string[];
	flags: Flag[];
	/** Each as it follows `boggle NAME`. */
	examples: string[];
	run(flags: Flags, words: string[]): Promise<void>;
};

const DISPLAY: Flag[] = ['plain', 'theme', 'ascii'];
const WORDS: Flag[] = ['language', 'dictionary', 'skipCapitalised'];
export const ROUND: Flag[] = ['size', 'time', 'minLength', 'seed', 'board', 'dice', 'density', ...WORDS, ...DISPLAY];
const MATCH: Flag[] = ['bots', 'handicap', 'target', 'shared', ...ROUND];
const PAGE: Flag[] = ['html', 'title', 'force'];
const LISTENING: Flag[] = ['listen', 'port', 'ssh', 'sshPort'];
const REPORT: Flag[] = ['json', 'plain'];

const roundWithout = (...flags: Flag[]) => ROUND.filter(flag => !flags.includes(flag));

// Each command is imported when it runs, so that none pays for another's code.
export const games = () => import('./commands/games.ts');
const reports = () => import('./commands/records.ts');
const casual = (name: RuleSetName) => async (flags: Flags) => (await games()).casual(name, flags);

const ALONE: CommandSpec[] = [
	{
		usage: 'classic',
		help: 'three minutes with the real dice',
		flags: ROUND,
		examples: ['--size 5 --time 300', '--language es'],
		run: casual('classic'),
	},
	{
		usage: 'freeplay',
		help: 'random letters, letter values, no clock',
		flags: ROUND,
		examples: ['--board OTHU/JXPN/WAWY/EUYT'],
		run: casual('freeplay'),
	},
	{
		usage: 'rush',
		help: '30 seconds, and every word buys more',
		flags: ['clock', ...ROUND],
		examples: ['--clock strikes'],
		run: casual('rush'),
	},
	{
		usage: 'daily',
		help: "today's board, the same for everybody",
		flags: ['date', 'language', ...DISPLAY],
		examples: ['--date 2026-01-31'],
		run: async flags => (await games()).daily(flags),
	},
	{
		usage: 'puzzle',
		help: 'find every common word, with no deadline',
		flags: ['date', ...roundWithout('time', 'density')],
		examples: ['--date 2026-01-31', '--size 5'],
		run: async flags => (await games()).puzzle(flags),
	},
	{
		usage: 'practice [action] [word...]',
		help: 'boards built around the words that you missed',
		choices: ['list', 'remove'],
		flags: ['habit', ...roundWithout('board', 'density')],
		examples: ['--habit ed', 'list', 'remove aloe'],
		run: async (flags, [action, ...words]) =>
			action
				? (await import('./commands/records.ts')).practiceWords(action, words, flags)
				: (await games()).practice(flags),
	},
	{
		usage: 'resume [number]',
		help: 'continue the latest saved game, or the Nth latest',
		flags: ['dictionary', ...DISPLAY],
		examples: ['2'],
		run: async (flags, [number]) => (await games()).resume(number, flags),
	},
];

const TOGETHER: CommandSpec[] = [
	{
		usage: 'host',
		help: 'open a room, where all play at once on their own terminals',
		flags: ['name', ...LISTENING, 'server', 'puzzle', 'date', ...MATCH],
		examples: ['--name Ann --ssh', '--puzzle'],
		run: async flags => (await games()).host(flags),
	},
	{
		usage: 'join <invite...>',
		help: "join a friend's room, by its invite",
		flags: ['name', ...DISPLAY],
		examples: ['R2M4-T080-Q8XT-EEQ6 --name Bob'],
		run: async (flags, invite) => (await games()).join(invite.join(' '), flags),
	},
	{
		usage: 'match',
		help: 'take turns at one keyboard; first to 50',
		flags: ['players', ...MATCH],
		examples: ['--players "Ann,Bob" --bots easy'],
		run: casual('match'),
	},
	{
		usage: 'table',
		help: 'a match on paper, with the game as referee',
		flags: ['players', 'ownDice', ...MATCH],
		examples: ['--players "Ann,Bob" --handicap Ann=5'],
		run: async flags => (await games()).table(flags),
	},
	{
		usage: 'challenge <code...>',
		help: "race a friend's recorded round, or play a made board",
		flags: [...WORDS, ...DISPLAY],
		examples: ['CODE'],
		run: async (flags, code) => (await games()).challenge(code.join(' '), flags),
	},
	{
		usage: 'serve',
		help: 'hold many rooms, for friends in other places',
		flags: [...LISTENING, 'public', 'maxRooms'],
		examples: ['--public --ssh'],
		run: async flags => (await import('./commands/serve.ts')).serve(flags),
	},
];

const RECORDS: CommandSpec[] = [
	{
		usage: 'scores',
		help: 'the top tens',
		flags: REPORT,
		examples: ['--json'],
		run: async flags => (await reports()).scores(flags),
	},
	{
		usage: 'stats',
		help: 'how you have been playing, and your habits',
		flags: ['mode', ...REPORT],
		examples: ['--mode classic'],
		run: async flags => (await reports()).stats(flags),
	},
	{
		usage: 'history [number]',
		help: 'your past games, or the review of the Nth latest',
		flags: ['mode', ...REPORT],
		examples: ['1', '--mode rush --json'],
		run: async (flags, [number]) => (await import('./commands/records.ts')).history(number, flags),
	},
];

const TOOLS: CommandSpec[] = [
	{
		usage: 'make [word...]',
		help: 'build boards around your words, or search for the best board',
		flags: [
			'words',
			'wordsFile',
			'size',
			'seed',
			'count',
			'time',
			'json',
			...PAGE,
			'best',
			'shape',
			'seconds',
			...WORDS,
		],
		examples: [
			'--words planet,orbit,comet',
			'--words-file week3.txt --html week3.html',
			'--best --shape 3x4 --seconds 20',
		],
		async run(given, words) {
			const flags = words.length > 0 ? {...given, words: [...words, ...(given.words ?? [])]} : given;
			return flags.best
				? (await import('./commands/solve.ts')).bestCommand(flags)
				: (await import('./commands/sheets.ts')).makeCommand(flags);
		},
	},
	{
		usage: 'deal [rules]',
		help: 'print boards, one a line, or as sheets',
		choices: ['classic', 'freeplay'],
		flags: ['count', 'size', 'seed', 'dice', 'density', ...WORDS, ...PAGE],
		examples: ['--count 10 --density high --html boards.html', 'freeplay --seed abc'],
		run: async (flags, [name]) =>
			(await import('./commands/sheets.ts')).dealCommand(name === 'freeplay' ? name : 'classic', flags),
	},
	{
		usage: 'solve <board...>',
		help: 'list every word on a board, rude ones too',
		flags: ['scoring', 'minLength', ...WORDS, 'json', 'summary'],
		examples: ['OTHU/JXPN/WAWY/EUYT', 'boards.txt --summary'],
		run: async (flags, rows) => (await import('./commands/solve.ts')).solveCommand(rows, flags),
	},
	{
		usage: 'define <word>',
		help: 'say what a word means',
		flags: [],
		examples: ['aloe'],
		run: async (_, [word]) => (await import('./commands/words.ts')).defineCommand(word!),
	},
	{
		usage: 'words <action> [word...]',
		help: 'add, remove or list words of your own',
		choices: ['add', 'remove', 'list'],
		flags: [],
		examples: ['add hygge', 'list'],
		run: async (_, [action, ...words]) => (await import('./commands/words.ts')).wordsCommand(action!, words),
	},
	{
		usage: 'languages [action] [name] [file]',
		help: 'list the languages, add one from a word list, or remove one',
		choices: ['list', 'add', 'remove'],
		flags: ['skipCapitalised', 'json'],
		examples: ['add Italian it_IT.dic', 'remove Italian'],
		run: async (flags, words) => (await import('./commands/languages.ts')).languagesCommand(words, flags),
	},
];

export const COMMAND_GROUPS = {
	'Play alone': ALONE,
	'Play together': TOGETHER,
	'Your records': RECORDS,
	'Boards and words': TOOLS,
};

export const COMMANDS = Object.values(COMMAND_GROUPS).flat();

export const commandName = ({usage}: CommandSpec) => usage.split(' ')[0]!;
