import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import type {Catalogue} from '../../messages/catalogue.ts';
import {activeIn, type Binding, type Bindings} from '../bindings.ts';
import {fitting, widthOf} from './columns.ts';
import {useSay} from './say.ts';
import {Tint} from './Tint.tsx';

type Entry = NonNullable<Binding<unknown>['footer']>;

const SEPARATOR = ' · ';

/** The labels in a key table that stand for a key's name. Any other is shown as it is. */
const KEY_NAMES: Record<string, keyof Catalogue['keyNames']> = {
	Enter: 'enter',
	Esc: 'escape',
	Tab: 'tab',
	arrows: 'arrows',
};

/** Where they do not fit, the arrows go first. Then keys lose their words, from the right, Enter and Esc last. */
function fitted(say: Catalogue, all: readonly Entry[], width: number) {
	let entries = all.map(([id, does]) => ({
		label: KEY_NAMES[id] ? say.keyNames[KEY_NAMES[id]]() : id,
		does,
		rank: /^(↑↓|←→|arrows)$/.test(id) ? 0 : /^(Enter|Esc)$/.test(id) ? 2 : 1,
	}));
	for (const entry of entries.toReversed().sort((a, b) => a.rank - b.rank)) {
		if (widthOf(entries.map(({label, does}) => `${label} ${does}`.trim()).join(SEPARATOR)) <= width) break;
		if (entry.rank === 0) entries = entries.filter(other => other !== entry);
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
					{fitting(room, say.keyFooter.cooldown({ending}), say.keyFooter.cooldownShort({ending}))}
				</Tint>
			) : (
				<Keys say={say} entries={activeIn(bindings).flatMap(({footer}) => (footer ? [footer] : []))} width={room} />
			)}
		</Box>
	);
}
