export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const upper = (text: string) => text.toUpperCase();

/** A word in capitals, with its accents where those are known. */
export const asSpelled = ({word, spelling = word}: {word: string; spelling?: string}) => upper(spelling);

export const listed = (words: readonly {word: string}[]) => words.map(asSpelled).join(', ');

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const formatSeconds = (seconds: number) =>
	`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** A countdown's face. It is rounded up, so that 0:00 shows only when the time is really gone. */
export const clockFace = (milliseconds: number) => formatSeconds(Math.ceil(milliseconds / 1000));

export const shortened = (text: string, length: number) =>
	[...text].length > length ? `${[...text].slice(0, length - 3).join('')}...` : text;
