import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import {activeIn, type Binding, type Bindings} from '../bindings.ts';
import {fitting, widthOf} from './columns.ts';
import {Tint} from './Tint.tsx';

type Entry = NonNullable<Binding<unknown>['footer']>;

const SEPARATOR = ' · ';

const widthOfAll = (entries: readonly Entry[]) => widthOf(entries.map(entry => entry.join(' ').trim()).join(SEPARATOR));

/** Where they do not fit, the arrows go first. Then keys lose their words, from the right, Enter and Esc last. */
function fitted(all: readonly Entry[], width: number): Entry[] {
	const worth = ([label]: Entry) => (/^(↑↓|←→|arrows)$/.test(label) ? 0 : /^(Enter|Esc)$/.test(label) ? 2 : 1);
	const order = [...all.keys()].sort((a, b) => worth(all[a]!) - worth(all[b]!) || b - a);
	const entries: (Entry | undefined)[] = [...all];
	const shown = () => entries.filter(entry => entry !== undefined);
	const steps = [
		...order.filter(index => worth(all[index]!) === 0).map(index => [index, undefined] as const),
		...order.filter(index => worth(all[index]!) > 0).map(index => [index, [all[index]![0], ''] as const] as const),
	];
	for (const [index, shorter] of steps) if (widthOfAll(shown()) > width) entries[index] = shorter;
	return shown();
}

const Keys = memo(
	({entries, width}: {entries: Entry[]; width: number}) => (
		<Text wrap="truncate">
			{fitted(entries, width).map(([label, does], index) => (
				<Fragment key={label}>
					{index > 0 && <Tint tone="line">{SEPARATOR}</Tint>}
					<Text bold>{label}</Text>
					{does && <Tint tone="muted">{` ${does}`}</Tint>}
				</Fragment>
			))}
		</Text>
	),
	(a, b) => a.width === b.width && a.entries.join() === b.entries.join(),
);

/** `buzzer` says what has ended the round, while keys are ignored. */
type Props = {width: number; bindings: Bindings<unknown>; buzzer?: string};

export function Footer({width, bindings, buzzer}: Props) {
	const margin = width >= 60 ? 1 : 0;
	return (
		<Box width={width} height={1} flexShrink={0} paddingX={margin}>
			{buzzer ? (
				<Tint tone="warm">
					{fitting(width - 2 * margin, `${buzzer} Keys work again in a moment.`, `${buzzer} Keys work again soon.`)}
				</Tint>
			) : (
				<Keys entries={activeIn(bindings).flatMap(({footer}) => (footer ? [footer] : []))} width={width - 2 * margin} />
			)}
		</Box>
	);
}
