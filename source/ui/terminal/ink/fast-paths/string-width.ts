// The bundle uses this in place of string-width, which is slow to load and tests every border for emoji.

import type measure from 'string-width';
import {narrowWidth} from '../../narrow.ts';

export default function stringWidth(text: string): number {
	return narrowWidth(text) ?? (require('string-width').default as typeof measure)(text);
}
