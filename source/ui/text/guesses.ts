/** On an empty guess, either brings back the last one. They share a key on many keyboards. */
export const RECALL_MARKS = ['+', '='];

/** Cuts a line or a paste at whatever parts words. A piece at either end is empty if the text ends there. */
export const splitGuesses = (text: string) => text.split(/[\s,;]+/);

/** `+s` after CAT is CATS. Without a last guess the text stays as it is. */
export const withRecall = (text: string, lastGuess: string) =>
	lastGuess !== '' && RECALL_MARKS.includes(text.charAt(0)) ? lastGuess + text.slice(1) : text;
