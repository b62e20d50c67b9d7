import {printable} from '../../core/game/players.ts';
import {type ListFault, MAKER_LIMITS, type WordFault} from '../../core/maker/given-words.ts';
import {type MadeBoard, spellsOut} from '../../core/maker/make.ts';
import {shortened, upper} from './format.ts';

const FAULTS_NAMED = 10;

function wordFaultText(fault: WordFault): string {
	const word = `"${shortened(printable(fault.text), 40)}"`;
	if (fault.code === 'short') return `${word} has only one letter`;
	if (fault.code === 'stray' && /['’-]/.test(fault.letter))
		return `${word} has "${fault.letter}", which no tile has (write it as ${shortened(printable(fault.text.replace(/['’-]/g, '')), 40)})`;
	if (fault.code === 'stray')
		return `${word} has "${printable(upper(fault.letter))}", which is not a letter of the ${fault.language} alphabet`;
	return `${word} needs ${fault.tiles} tiles, and the board has ${fault.room} (${fault.size ? `size ${fault.size} would hold it` : 'no size holds it'})`;
}

export function listFaultText(fault: ListFault): string {
	if (fault.code === 'no-words') return 'Give at least one word.';
	if (fault.code === 'too-many') return `That is ${fault.count} words, and the limit is ${MAKER_LIMITS.words}.`;
	const more = fault.faults.length - FAULTS_NAMED;
	return `No board is made, because ${[...fault.faults.slice(0, FAULTS_NAMED).map(wordFaultText), ...(more > 0 ? [`${more} more cannot be on one`] : [])].join('; ')}.`;
}

/** It does not spell the word out, since a child may be making the board. */
export function withheldLine({withheld: [rude], planted}: MadeBoard): string | undefined {
	if (rude === undefined) return undefined;
	const cause = planted.find(word => spellsOut(word, rude));
	const masked = upper(rude.charAt(0)).padEnd(rude.length, '_');
	return `This board has a withheld word (${masked}), one that the game never suggests: ${cause === rude ? 'it is on your list' : cause ? `${upper(cause)} spells it` : 'your words force it'}.`;
}
