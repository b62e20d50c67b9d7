import {ENGLISH_CATALOGUE} from '../ui/messages/catalogue.ts';

/** The catalogue of whoever ran the command. A guest over SSH has their own. */
export const say = ENGLISH_CATALOGUE;
