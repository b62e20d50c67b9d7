/** Regular differences between spellings of one word; WordNet mostly has the American one, on the right. */
const RESPELLINGS: [RegExp, string][] = [
	[/(?<=...)is(?=e|ing|abl|ation)/, 'iz'],
	[/ys(?=e|ing)/, 'yz'],
	[/(?<=..)our/, 'or'],
	[/(?<=..[tb])re(?=s?$)/, 'er'],
	[/(?<=.)[ao]e(?=[^aeiou]..)/, 'e'],
	[/(?<=..[ae])ll(?=[eio])/, 'l'],
	[/(?<=...)eable$/, 'able'],
];

export function otherSpellings(word: string): string[] {
	return RESPELLINGS.map(([pattern, replacement]) => word.replace(pattern, replacement)).filter(
		other => other !== word,
	);
}
