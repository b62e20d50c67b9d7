// A draft with the text field that shows it.

import * as plain from '../../../client/draft.ts';
import type {Board} from '../../../core/board/board.ts';
import {type Language, lowerIn, upperIn} from '../../../core/words/language.ts';
import {EMPTY_FIELD, type Field, replaceText} from '../field.ts';

/** `field` has the text in capitals, as it is shown and edited. */
export type Draft = plain.Draft & {readonly field: Field};

export type DraftAction = {type: 'type'; field: Field} | Exclude<plain.DraftAction, {type: 'type'}>;

export const EMPTY_DRAFT: Draft = {...plain.EMPTY_DRAFT, field: EMPTY_FIELD};

export function reduceDraft(
	draft: Draft,
	action: DraftAction,
	board: Board,
	casing: Pick<Language, 'capitals'> = {},
): Draft {
	if (action.type === 'type') {
		// The field is already folded. It is lowered letter by letter, or Greek would get its word-final S.
		const text = [...action.field.text].map(letter => lowerIn(casing, letter)).join('');
		return {...plain.reduceDraft(draft, {type: 'type', text}, board), field: action.field};
	}
	const next = plain.reduceDraft(draft, action, board);
	return {
		...next,
		field: next.path === draft.path ? draft.field : replaceText(draft.field, upperIn(casing, next.text)),
	};
}
