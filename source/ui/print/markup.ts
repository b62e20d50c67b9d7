// A template tag for HTML, in which whatever is put in stays text.
import {printable} from '../../core/game/players.ts';

/** Text that is already HTML. Anything else is escaped wherever it goes into some. */
export class Markup {
	readonly text: string;

	constructor(text: string) {
		this.text = text;
	}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function written(part: Part): string {
	if (part instanceof Markup) return part.text;
	if (typeof part === 'object') return part.map(written).join('');
	return part === false || part === undefined
		? ''
		: printable(String(part)).replace(/[&<>"']/g, mark => `&#${mark.charCodeAt(0)};`);
}

export const html = (texts: TemplateStringsArray, ...parts: Part[]) =>
	new Markup(texts.map((text, index) => text + written(parts[index])).join(''));
