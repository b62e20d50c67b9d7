/** `towardNext` runs from 0, at a rank just reached, to 1 at the last. */
export type Ranking = {rank: string; nextRank?: {title: string; wordsAway: number}; towardNext: number};

/** The share of a board's common words that earns each rank. */
const RANKS = [
	{share: 0, title: 'Warming up'},
	{share: 0.1, title: 'Spotter'},
	{share: 0.2, title: 'Word hunter'},
	{share: 0.35, title: 'Sharp eye'},
	{share: 0.5, title: 'Wordsmith'},
	{share: 0.7, title: 'Master'},
	{share: 1, title: 'Clean sweep'},
] as const;

export function rankFor(found: number, total: number): Ranking {
	// The small amount keeps a share that is met exactly from being lost to rounding.
	const needed = ({share}: (typeof RANKS)[number]) => Math.ceil(share * Math.max(total, 1) - 1e-9);
	const next = RANKS.find(rank => needed(rank) > found);
	const reached = RANKS.findLast(rank => needed(rank) <= found)!;
	return {
		rank: reached.title,
		towardNext: next ? (found - needed(reached)) / (needed(next) - needed(reached)) : 1,
		nextRank: next && total > 0 ? {title: next.title, wordsAway: needed(next) - found} : undefined,
	};
}
