/** The forms that a weak Dutch verb would have. Those of a strong verb's past are in `glosses.txt`. */
export function dutchVerbForms(infinitive: string): string[] {
	if (!infinitive.endsWith('en')) return [];
	const root = infinitive.slice(0, -2);
	const short = root.replace(/([^aeiou])\1$/, '$1');
	const lengthened = short === root ? root.replace(/(?<![aeiou])([aeou])([^aeiouwx])$/, '$1$1$2') : short;
	// The E of WANDELEN and OPENEN is unstressed, and stays single.
	const isUnstressed =
		/[aeiou].*e[lnm]$|[aeiou].*[dtkgpv]er$/.test(root) && !/^(?:be|ver|ge|her)[^aeiou]+e.$/.test(root);
	const stem = (isUnstressed ? root : lengthened).replace(/v$/, 'f').replace(/z$/, 's');
	const dental = /(?:[tkfsp]|ch)$/.test(root) ? 't' : 'd';
	const participle =
		(/^(?:be|ver|ont|her|ge)..../.test(infinitive) ? '' : 'ge') + stem + (stem.endsWith(dental) ? '' : dental);
	const past = `${stem}${dental}e`;
	return [stem, `${stem}t`, past, `${past}n`, participle, `${participle}e`, `${infinitive}d`, `${infinitive}de`];
}
