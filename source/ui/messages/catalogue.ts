// Every phrase that a player can read. `en.json` has them as ICU messages, and `npm run messages` compiles it.
// SSH guests share a process, so a catalogue is never a global: each viewer's is passed along as `say`.
import english from './compiled/en.js';

/** A function for each phrase, as in `say.count.points({count: 3})`. */
export type Catalogue = typeof english;

export const ENGLISH_CATALOGUE: Catalogue = english;
