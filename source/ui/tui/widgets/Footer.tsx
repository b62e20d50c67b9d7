import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import type {Catalogue} from '../../messages/catalogue.ts';
import {activeIn, type Binding, type Bindings} from '../bindings.ts';
import {cut, fitting, widthOf} from './columns.ts';
import {useSay} from './say.ts';
import {Tint} from './Tint.tsx';

type Entry = NonNullable<Binding<unknown>['footer']>;

const SEPARATOR = ' · ';

const NAMED_KEYS = ['enter', 'escape', 'tab', 'arrows'] as const;

/** A key as the footer shows it. Those with names have them in the catalogue, and any other is its own label. */
function labelOf(say: Catalogue, key: string): string {
	const named = NAMED_KEYS.find(each => each === key);
	return named ? say.keyNames[named]() : key;
}

/**
 * The entries that fit. The arrows go first. Then keys lose their words, from the right, Enter and Esc last; and then
 * the keys go, in that order too.
 */
function fitted(say: Catalogue, all: readonly Entry[], width: number) {
	let entries = all.map(([key, does]) => ({
		label: labelOf(say, key),
		does,
		rank: /^(↑↓|←→|arrows)$/.test(key) ? 0 : /^(enter|escape)$/.test(key) ? 2 : 1,
	}));
	const order = entries.toReversed().sort((a, b) => a.rank - b.rank);
	for (const [step, entry] of [...order, ...order].entries()) {
		if (widthOf(entries.map(({label, does}) => `${label} ${does}`.trim()).join(SEPARATOR)) <= width) break;
		if (entry.rank === 0 || step >= order.length) entries = entries.filter(other => other !== entry);
		else entry.does = '';
	}
	return entries;
}

const Keys = memo(
	({say, entries, width}: {say: Catalogue; entries: Entry[]; width: number}) => (
		<Text wrap="truncate">
			{fitted(say, entries, width).map(({label, does}, index) => (
				<Fragment key={label}>
					{index > 0 && <Tint tone="line">{SEPARATOR}</Tint>}
					<Text bold>{label}</Text>
					{does && <Tint tone="muted">{` ${does}`}</Tint>}
				</Fragment>
			))}
		</Text>
	),
	(a, b) => a.say === b.say && a.width === b.width && a.entries.join() === b.entries.join(),
);

/** `buzzer` says what has ended the round, while keys are ignored. */
type Props = {width: number; bindings: Bindings<unknown>; buzzer?: string};

/** The bottom row, which names the screen's keys. */
export function Footer({width, bindings, buzzer: ending}: Props) {
	const say = useSay();
	const margin = width >= 60 ? 1 : 0;
	const room = width - 2 * margin;
	return (
		<Box width={width} height={1} flexShrink={0} paddingX={margin}>
			{ending ? (
				<Tint tone="warm">
					{fitting(room, say.keyFooter.cooldown({ending}), cut(say.keyFooter.cooldownShort({ending}), room))}
				</Tint>
			) : (
				<Keys say={say} entries={activeIn(bindings).flatMap(({footer}) => (footer ? [footer] : []))} width={room} />
			)}
		</Box>
	);
}
