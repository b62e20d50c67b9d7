import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import {activeIn, type Binding, type Bindings} from '../bindings.ts';
import {Tint} from './Tint.tsx';

type Entries = {entries: NonNullable<Binding<unknown>['footer']>[]};

const Keys = memo(
	({entries}: Entries) => (
		<Text wrap="truncate">
			{entries.map(([label, does], index) => (
				<Fragment key={label}>
					{index > 0 && <Tint tone="line"> · </Tint>}
					<Text bold>{label}</Text> <Tint tone="muted">{does}</Tint>
				</Fragment>
			))}
		</Text>
	),
	(a, b) => a.entries.join() === b.entries.join(),
);

export function Footer({
	width,
	bindings,
	inputCooldown,
}: {
	width: number;
	bindings: Bindings<unknown>;
	inputCooldown: boolean;
}) {
	return (
		<Box width={width} height={1} justifyContent="center">
			{inputCooldown ? (
				<Tint tone="warm">Time's up! Keys work again in a moment.</Tint>
			) : (
				<Keys entries={activeIn(bindings).flatMap(({footer}) => (footer ? [footer] : []))} />
			)}
		</Box>
	);
}
