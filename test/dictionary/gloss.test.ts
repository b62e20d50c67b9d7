import {expect, it} from 'vitest';
import {tidyGloss} from '../../dictionary/tools/gloss.ts';

const long = 'word '.repeat(20).trim();

it.each([
	['drops examples', 'a drink; "a cup of tea"; "iced tea"', 'a drink'],
	['straightens quotation marks', "followed by `of'", "followed by 'of'"],
	['drops a note on another word', "ripe; ('aged' pronounced as one syllable)", 'ripe'],
	['rewords an innocent use of a withheld word', 'a child of either sex', 'a child of either gender'],
	['cuts at a semicolon', `${long}; ${long}`, long],
	['does not cut inside brackets', `${long} (one; ${long})`, long],
	['marks a cut in mid-phrase', `${long} ${long}`, `${'word '.repeat(25).trim()}...`],
])('%s', (_, raw, tidy) => {
	expect(tidyGloss(raw)).toBe(tidy);
});
