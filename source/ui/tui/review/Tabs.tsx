import {Fragment} from 'react';
import {fitting} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

/** With more lists the names are shortened, and then only the chosen one is shown. */
export function Tabs({lists, list, width}: {lists: readonly {name: string}[]; list: number; width: number}) {
	const short = lists.map(({name}) => name.replace('Best misses', 'Misses'));
	const ways = [
		{names: lists.map(({name}) => name), gap: '  '},
		{names: short, gap: ' '},
	];
	const way = ways.find(({names, gap}) => names.join(gap).length + 2 <= width);
	if (!way)
		return (
			<Tint tone="accent" bold>
				{fitting(width, `[${lists[list]!.name}] ${list + 1} of ${lists.length}`, `‹${short[list]}›`)}
			</Tint>
		);
	return way.names.map((name, index) => (
		<Fragment key={name}>
			{index > 0 && way.gap}
			<Tint tone={index === list ? 'accent' : 'muted'} bold={index === list}>
				{index === list ? `[${name}]` : name}
			</Tint>
		</Fragment>
	));
}
