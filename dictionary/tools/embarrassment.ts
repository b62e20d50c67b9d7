import type {Sense} from './wordnet.ts';

const OFFENSIVE_LABEL =
	/ethnic slur|(?:offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|contemptuous|uncomplimentary) (?:terms?|names?|words?|slang|reference|epithet)\b|\((?:offensive|derogatory|vulgar|pejorative)|used (?:disparagingly|offensively|pejoratively)|term of (?:abuse|disparagement)|street names? for/i;

/** What a gloss can say without using a withheld word. */
const EMBARRASSING_SUBJECT =
	/\b(?:intercourse|promiscu|make love|making love|lovemaking|unchaste|loose wom[ae]n|immoral wom[ae]n|woman adulterer|carnal|venereal|reproductive organ of the male|pubic|(?:unattractive|ugly|unpleasant|dirty|slovenly|spiteful|malicious|ill-tempered|scolding)[^;]{0,24} (?:girl|wom[ae]n)\b|effeminate|mentally (?:deficient|subnormal|defective)|subnormal intelligence|mental age|half-caste|half-breed)/i;

/** Whether a sense is one that a family game should not show, going by its labels and its subject. */
export const isEmbarrassing = (sense: Sense, shownGloss: string): boolean =>
	sense.isMarkedOffensive || OFFENSIVE_LABEL.test(sense.gloss) || EMBARRASSING_SUBJECT.test(shownGloss);

export const mentions = (text: string, words: ReadonlySet<string>): boolean =>
	text
		.toLowerCase()
		.split(/[^a-z]+/)
		.some(word => words.has(word));
