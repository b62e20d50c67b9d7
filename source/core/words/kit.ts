/** How many common words a fair board has. One has `longWord` letters, and all but `spareTiles` tiles are in some. */
export type Band = {fewest: number; most: number; longWord: number; spareTiles?: number};

export type Bands = Record<'low' | 'medium' | 'high', Band>;

/** What a language other than English deals its boards with, by their size. Dice are written as `AEIOQuZ`. */
export type Kit = {letters: string; dice: Record<number, string>; bands: Record<number, Bands>};
