export const LONGEST_GLOSS = 130;
/** A cut that leaves less than this has probably lost the meaning. */
const SHORTEST_CUT = 45;

/** From the cleanest place to cut a gloss to the roughest. */
const BOUNDARIES = [
	/[;:] /g,
	/ \(| -- |,? (?:especially|usually|typically|often|such as|including|e\.g\.) /g,
	/,? (?:but|which|where|when|while|so that|because|characterized by|used|having) /g,
	/, | (?:and|that|with) /g,
];
const DANGLING_END =
	/\b(?:a|an|the|of|to|in|on|or|and|is|are|be|by|as|for|from|that|which|with|but|so|such|not|more|most|usually|often)$/;

/** Innocent uses of withheld words, which would otherwise cost ARMADILLO and CHILD their glosses. */
const REWORDINGS: [RegExp, string][] = [
	[/\bhorny\b/g, 'hornlike'],
	[/(?<=\b(?:wild|domestic|male|female) )ass\b/g, 'donkey'],
	[/(?<=\b(?:either|same|opposite|one|each) )sex\b/g, 'gender'],
	[/(?<=\b(?:both|the) )sexes\b/g, 'genders'],
];

/** A WordNet gloss as one short line of plain ASCII, without its examples. */
export function tidyGloss(raw: string): string {
	const definition = raw
		.replace(/\s*\([^()]*"[^()]*\)/g, '')
		.replace(/(?:[;:,]\s*(?:e\.g\.,?|as in)?\s*|\s+)".*$/, '')
		// One example has lost its opening quotation mark.
		.replace(/;[^;]*"$/, '')
		.replaceAll('`', "'")
		// A note on one of the synset's words is wrong for the others: RIPENED would say how AGED is pronounced.
		.replace(/\('[a-z -]+' (?:is|pronounced)\b[^()]*\)/g, '')
		.replace(/[^ -~]/g, '')
		.replace(/\s+/g, ' ')
		.replaceAll('( ', '(')
		.replace(/^[\s;:,]+|[\s;:,]+$/g, '');
	return shorten(REWORDINGS.reduce((text, [wording, plainer]) => text.replace(wording, plainer), definition));
}

function shorten(gloss: string): string {
	if (gloss.length <= LONGEST_GLOSS) return gloss;
	for (const [rank, boundary] of BOUNDARIES.entries()) {
		const cut = cutsAt(gloss, boundary).findLast(
			start => start.length <= LONGEST_GLOSS && (rank === 0 ? start.length >= 15 : start.length >= SHORTEST_CUT),
		);
		if (cut !== undefined) return cut;
	}
	const withoutAsides = gloss.replace(/\s*\([^()]*\)/g, '').trim();
	if (withoutAsides !== gloss) return shorten(withoutAsides);
	return `${cutsAt(gloss, / /g).findLast(start => start.length <= LONGEST_GLOSS - 3)}...`;
}

/** The beginnings of a gloss that stop at a boundary and still read as a whole phrase. */
function cutsAt(gloss: string, boundary: RegExp): string[] {
	return [...gloss.matchAll(boundary)]
		.map(match => gloss.slice(0, match.index).replace(/[\s;:,]+$/, ''))
		.filter(start => start.split('(').length === start.split(')').length && !DANGLING_END.test(start));
}
