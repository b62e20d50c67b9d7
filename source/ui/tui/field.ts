import {BACKSPACE} from '../terminal/ink/field-driver.ts';
import type {Key} from '../terminal/keys.ts';

/** A line of text that ink-text-input edits. Every field of the game is one of these. */
export type Field = {
	readonly text: string;
	/** Where the caret is, as the length of the text after it. */
	readonly afterCaret: number;
	/** Rises whenever the text changes behind the component's back, which must then be mounted afresh. */
	readonly revision: number;
	/** Whether the text is only a default, which typing replaces. */
	readonly replaceable: boolean;
};

/** Tidies a longer text, or refuses it with undefined. */
export type Accept = (text: string) => string | undefined;

export const upTo =
	(characters: number): Accept =>
	text =>
		[...text].length <= characters ? text : undefined;

export const fieldWith = (text: string): Field => ({text, afterCaret: 0, revision: 0, replaceable: text !== ''});

export const EMPTY_FIELD = fieldWith('');

export const TYPING_KEYS = ['char', 'paste', 'backspace', 'delete', 'ctrl-w', 'ctrl-u', 'home', 'end'];
export const CARET_KEYS = ['left', 'right'];

export const replaceText = ({revision}: Field, text: string, afterCaret = 0): Field => ({
	text,
	afterCaret: Math.min(afterCaret, text.length),
	revision: revision + 1,
	replaceable: false,
});

const caretOf = ({text, afterCaret}: Field) => text.length - afterCaret;

/** The length of what a player sees as one character, which may be several code points. */
function characterLength(text: string, index: number): number {
	if (index < 0 || index >= text.length) return 0;
	return /^[ -~]*$/.test(text) ? 1 : new Intl.Segmenter().segment(text).containing(index)!.segment.length;
}

export function pasteInto(field: Field, pasted: string, accept: Accept): Field {
	const {text, afterCaret} = field.replaceable ? EMPTY_FIELD : field;
	const caret = text.length - afterCaret;
	const accepted = accept(text.slice(0, caret) + pasted.replaceAll('\n', ' ') + text.slice(caret));
	return accepted === undefined ? field : replaceText(field, accepted, afterCaret);
}

/** What a key does to a field, and what must be typed into the component for it. */
export function pressKey(field: Field, key: Key, accept: Accept, backlog: boolean): {field: Field; input?: string} {
	const {text, afterCaret} = field;
	const caretAt = (after: number) => ({...field, afterCaret: after, replaceable: false});
	const stepRight = () => caretAt(afterCaret - characterLength(text, caretOf(field)));
	switch (key.name) {
		case 'char':
		case 'paste':
			if (key.name === 'char' && !backlog && !field.replaceable) return {field, input: key.text};
			return {field: pasteInto(field, key.text, accept)};
		case 'backspace':
			return {field: caretAt(afterCaret), input: caretOf(field) > 0 ? BACKSPACE : undefined};
		case 'delete':
			// The component takes Delete for Backspace.
			return {field: stepRight(), input: afterCaret > 0 ? BACKSPACE : undefined};
		case 'left':
			return {field: caretAt(afterCaret + characterLength(text, caretOf(field) - 1))};
		case 'right':
			return {field: stepRight()};
		case 'home':
			return {field: caretAt(text.length)};
		case 'end':
			return {field: caretAt(0)};
		default:
			return {field: replaceText(field, '')};
	}
}

/** Takes the component's new text. It may hold what is not allowed, or half of a deleted character. */
export function takeEdit(field: Field, edited: string, accept: Accept): Field {
	const {text, afterCaret} = field;
	const caret = caretOf(field);
	const withoutCharacter = () => text.slice(0, caret - characterLength(text, caret - 1)) + text.slice(caret);
	const mended = edited.length < text.length ? withoutCharacter() : (accept(edited) ?? text);
	return mended.length === edited.length ? {...field, text: mended} : replaceText(field, mended, afterCaret);
}
