/** Whether some text is one run of letters, in any case and with any accents. */
export const isOneWord = (text = '') => /^[\p{L}\p{M}]+$/u.test(text);

/** Of a line of a Hunspell dictionary. */
export const stemOf = (line: string) => line.split(/[/\s]/, 1)[0]!;
