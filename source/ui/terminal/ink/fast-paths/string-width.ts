// The bundle uses this in place of string-width, which is slow to load and tests every border for emoji.

import type measure from 'string-width';
import {narrowWidth} from '../../narrow.ts';

const MAX_KNOWN = 2000;
const known = new Map<string, number>();

export default function stringWidth(text: string): number {
	const quick = narrowWidth(text) ?? known.get(text);
	if (quick !== undefined) return quick;
	if (known.size > MAX_KNOWN) known.clear();
	const width = (require('string-width').default as typeof measure)(text);
	known.set(text, width);
	return width;
}
