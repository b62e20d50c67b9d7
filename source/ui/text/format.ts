import type {Catalogue} from '../messages/catalogue.ts';

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** For a word of no known language. A game's own go through `say.upper`. */
export const upper = (text: string) => text.toUpperCase();

/** A word in capitals, with its accents where those are known. */
export const asSpelled = (say: Catalogue, {word, spelling}: {word: string; spelling?: string}) =>
	spelling ? say.upper(spelling) : say.spelled(word);

export const listed = (say: Catalogue, words: readonly {word: string}[]) =>
	words.map(each => asSpelled(say, each)).join(', ');

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A number with so many decimal places. */
export const decimal = ({tag}: Catalogue, value: number, places: number) =>
	tag === 'en'
		? value.toFixed(places)
		: value.toLocaleString(tag, {minimumFractionDigits: places, maximumFractionDigits: places});

/** A day without its year. */
export const shortDate = ({tag, count}: Catalogue, date: string) =>
	count.shortDate({shortDate: tag === 'en' ? date.slice(5) : date});

export const formatSeconds = (seconds: number) =>
	`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** A countdown's face. It is rounded up, so that 0:00 shows only when the time is really gone. */
export const clockFace = (milliseconds: number) => formatSeconds(Math.ceil(milliseconds / 1000));

export const shortened = (text: string, length: number) =>
	[...text].length > length ? `${[...text].slice(0, length - 3).join('')}...` : text;

/** Groups a large count's digits, for phrases whose English would print it ungrouped. */
export const groupedNumber = ({tag}: {tag: string}, count: number) => count.toLocaleString(tag);

/** What a suggested command must end with to be in a language, if it would otherwise be in the `usual` one. */
export const languageFlag = ({id}: {id: string}, usual: {id: string}) => (id === usual.id ? '' : ` --language ${id}`);
