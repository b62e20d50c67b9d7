const SGR = /\x1b\[[\d;]*m/g;
const NARROW = /^[ -~\xa0-¨ª-¬¯-ſЀ-џ–—‘’“”„\u202f№›‹…←-↓─-▟✓✗★●◆○◇]*$/;

/** The width of a styled line whose characters take one column each in every terminal. Undefined for any other. */
export function narrowWidth(line: string): number | undefined {
	const text = line.includes('\x1b') ? line.replace(SGR, '') : line;
	return NARROW.test(text) ? text.length : undefined;
}
