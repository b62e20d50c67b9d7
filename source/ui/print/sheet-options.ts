/** What a pupil's sheet shows of the hidden words: a blank for each letter, the words, or only a line to write on. */
export const SHEET_LISTS = ['blanks', 'words', 'none'] as const;

export type SheetList = (typeof SHEET_LISTS)[number];

export type SheetOptions = {title?: string; list?: SheetList; fullAnswers?: boolean};
