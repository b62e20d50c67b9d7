import {printable} from '../../core/game/players.ts';
import type {ListFault, WordFault} from '../../core/maker/given-words.ts';
import {type MadeBoard, spellsOut} from '../../core/maker/make.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {shortened} from './format.ts';

const FAULTS_NAMED = 10;

const quoted = (text: string) => shortened(printable(text), 40);

function wordFaultText({makerFaults: say, upper}: Catalogue, fault: WordFault): string {
	const word = quoted(fault.text);
	if (fault.code === 'short') return say.short({...fault, word});
	if (fault.code !== 'stray') return say.long({...fault, word, size: fault.size ?? 0});
	const {letter, language} = fault;
	return say.stray({word, letter: printable(upper(letter)), language});
}

export function listFaultText(say: Catalogue, fault: ListFault): string {
	if (fault.code === 'no-words') return say.makerFaults['no-words']();
	if (fault.code !== 'words') return say.makerFaults[fault.code](fault);
	const named = fault.faults.slice(0, FAULTS_NAMED).map(each => wordFaultText(say, each));
	const count = fault.faults.length - named.length;
	return say.makerFaults.noBoard({
		reasons: [...named, ...(count > 0 ? [say.makerFaults.more({count})] : [])].join(say.locale.semicolon()),
	});
}

/** Warns that a made board holds a rude word. It is not spelled out, since a child may be making the board. */
export function withheldLine(
	{makerFaults: say, upper}: Catalogue,
	{withheld: [rude], planted}: MadeBoard,
): string | undefined {
	if (rude === undefined) return undefined;
	const source = planted.find(({word}) => spellsOut(word, rude));
	return say.withheld({
		masked: upper(rude.charAt(0)).padEnd(rude.length, '_'),
		cause: source?.word === rude ? say.listed() : source ? say.spelledBy({word: upper(source.text)}) : say.forced(),
	});
}
