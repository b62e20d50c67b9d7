import {Text} from 'ink';
import {Fragment, memo} from 'react';
import {BLANK} from '../../../core/board/board.ts';
import {tileFace} from '../../../core/board/notation.ts';
import {bigText} from '../big-font.ts';
import {fit} from '../columns.ts';
import {type Tone, useTheme} from '../theme.ts';
import {Tint} from './Tint.tsx';

export type TileProps = {
	tile: string;
	width: number;
	height: number;
	/** Its place in the lit path, from 1. */
	step?: number;
	/** The colour of that path, or of the mark. */
	tone?: Tone;
	/** One character for the top right. */
	mark?: string;
	value?: number;
	cursor?: boolean;
};

const LIGHT = {top: '╭╮', bottom: '╰╯', across: '─', side: '│'};
const HEAVY = {top: '┏┓', bottom: '┗┛', across: '━', side: '┃'};
const DOUBLE = {top: '╔╗', bottom: '╚╝', across: '═', side: '║'};

function faceRows(tile: string, width: number, height: number, big: boolean): string[] {
	if (tile === BLANK) return Array(height).fill(` ${'░'.repeat(width - 2)} `);
	if (big) return bigText(tile[0]!).map((row, index) => `  ${row}${index === 2 ? (tile[1] ?? ' ') : ' '} `);
	const middle = tileFace(tile)
		.padStart((width >> 1) + tile.length)
		.padEnd(width);
	return Array.from({length: height}, (_, row) => (row === height >> 1 ? middle : fit('', width)));
}

export const Tile = memo(({tile, width, height, step, tone, mark = '', value, cursor}: TileProps) => {
	const big = useTheme().unicode && height >= 5 && tile !== BLANK;
	const {top, bottom, across, side} = cursor ? DOUBLE : step ? HEAVY : LIGHT;
	const inner = width - 2;
	const border = step || mark ? tone : cursor ? undefined : 'line';
	const edge = (left: string, right: string) => left + across.repeat(inner - left.length - right.length) + right;
	// Block letters are only a picture, so the letter itself stands below them.
	const label = big ? `${across.repeat(3)} ${tileFace(tile)}${tile.length === 1 ? ' ' : ''}` : '';
	const rows = faceRows(tile, inner, height - 2, big);
	const bracketed = (row: string, index: number) =>
		cursor && index === rows.length >> 1 ? `[${row.slice(1, -1)}]` : row;

	return (
		<Text>
			<Tint tone={border}>{top[0] + edge(String(step ?? ''), mark) + top[1]}</Tint>
			{rows.map((row, index) => (
				<Fragment key={index}>
					{'\n'}
					<Tint tone={border}>{side}</Tint>
					<Tint
						tone={tile === BLANK ? 'line' : step ? tone : undefined}
						bold={tile !== BLANK}
						inverse={!big && Boolean(step)}
					>
						{bracketed(row, index)}
					</Tint>
					<Tint tone={border}>{side}</Tint>
				</Fragment>
			))}
			{'\n'}
			<Tint tone={border}>{bottom[0] + edge(label, String(value ?? '')) + bottom[1]}</Tint>
		</Text>
	);
});
