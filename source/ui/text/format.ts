export const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

export const points = (count: number) => plural(count, 'point');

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

export const streakLine = ({current}: {current: number}, label = 'Streak') => `${label}: ${plural(current, 'day')}`;

export function ordinal(place: number): string {
	const isTeen = Math.floor(place / 10) % 10 === 1;
	return `${place}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}
