import {Box} from 'ink';
import {memo} from 'react';
import {cut, wrapped} from '../columns.ts';
import {HEADER_ROWS} from '../layout.ts';
import {Tint} from './Tint.tsx';

type Props = {width: number; titled: boolean; heading: string; status?: string; notice?: string};

const STATUS_WIDTH = 30;

/** A notice takes the heading's place, which every screen can spare, and a long one the title's too. */
export const Header = memo(({width, titled, heading, status, notice}: Props) => {
	const noticeLines = notice ? wrapped(`! ${notice}`, width, HEADER_ROWS) : [];
	const hasTitleRow = noticeLines.length < HEADER_ROWS;
	return (
		<Box flexDirection="column" alignItems="center" height={HEADER_ROWS}>
			{hasTitleRow && (
				<Tint tone="accent" bold>
					{titled ? 'B O G G L E' : ' '}
				</Tint>
			)}
			{notice ? (
				<Tint tone="warm" bold>
					{noticeLines.join('\n')}
				</Tint>
			) : (
				<Tint tone="muted">{cut(heading, width)}</Tint>
			)}
			{status && hasTitleRow && (
				<Box position="absolute" width={width} justifyContent="flex-end" paddingRight={2}>
					<Tint tone="muted">{cut(status, STATUS_WIDTH)}</Tint>
				</Box>
			)}
		</Box>
	);
});
