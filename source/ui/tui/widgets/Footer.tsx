import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import {letterIndex} from '../../../core/words/letters.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {type Binding, type Bindings, labelledIn} from '../bindings.ts';
import {cut, fitting, widthOf} from './columns.ts';
import {useSay} from './say.ts';
import {Tint} from './Tint.tsx';

type Entry = NonNullable<Binding<unknown>['footer']>;

const SEPARATOR = ' · ';

const NAMED_KEYS = ['enter', 'escape', 'tab', 'arrows', 'delete'] as const;

/** A key as it is shown. Those with names have them in the catalogue, and a letter is the one on the viewer's keyboard. */
export function labelOf(say: Catalogue, key: string): string {
	const named = NAMED_KEYS.find(each => each === key);
	return named ? say.keyNames[named]() : /^[a-z]$/.test(key) ? say.locale.keys().charAt(letterIndex(key)) : key;
}

/** Which entries are kept longest: the higher, the longer. Anyone would try Up and Down unasked, and any other key has 1. */
const WORTH: Record<string, number> = {'↑↓': 0, '←→': 2, arrows: 2, tab: 2, escape: 3, n: 4, enter: 5, '?': 6, F1: 6};

/** The entries that fit, each with its words. Where some are left out, `more` says how to see them. */
function fitted(say: Catalogue, all: readonly Entry[], more: Entry, width: number) {
	const fits = (entries: readonly Entry[]) =>
		widthOf(entries.map(([key, does]) => `${labelOf(say, key)} ${does}`).join(SEPARATOR)) <= width;
	if (fits(all)) return all;
	let entries = all.some(([key]) => key === '?') ? all : [...all, more];
	for (const entry of entries.toReversed().sort(([a], [b]) => (WORTH[a] ?? 1) - (WORTH[b] ?? 1))) {
		if (fits(entries)) break;
		entries = entries.filter(other => other !== entry);
	}
	return entries;
}

const Keys = memo(
	({say, entries, listKey, width}: {say: Catalogue; entries: Entry[]; listKey: string; width: number}) => (
		<Text wrap="truncate">
			{fitted(say, entries, [listKey, say.keys.keys()], width).map(([key, does], index) => (
				<Fragment key={index}>
					{index > 0 && <Tint tone="line">{SEPARATOR}</Tint>}
					<Text bold>{labelOf(say, key)}</Text>
					<Tint tone="muted">{` ${does}`}</Tint>
				</Fragment>
			))}
		</Text>
	),
	(a, b) => a.say === b.say && a.width === b.width && a.listKey === b.listKey && a.entries.join() === b.entries.join(),
);

/** `listKey` lists all the keys. `buzzer` says what has ended the round, while keys are ignored. */
type Props = {width: number; bindings: Bindings<unknown>; listKey: string; buzzer?: string[]};

/** The bottom row, which names the screen's keys. */
export function Footer({width, bindings, listKey, buzzer: ending}: Props) {
	const say = useSay();
	const margin = width >= 60 ? 1 : 0;
	const room = width - 2 * margin;
	return (
		<Box width={width} height={1} flexShrink={0} paddingX={margin}>
			{ending ? (
				<Tint tone="warm">{cut(fitting(room, ...ending), room)}</Tint>
			) : (
				<Keys say={say} entries={labelledIn(bindings)} listKey={listKey} width={room} />
			)}
		</Box>
	);
}
