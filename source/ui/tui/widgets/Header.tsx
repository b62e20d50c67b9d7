import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import type {HeaderKind} from '../screen.ts';
import {cut, fit, widthOf, wrapped} from './columns.ts';
import {Tint} from './Tint.tsx';
import {inkColour, useTheme} from './theme.ts';

type Props = {width: number; rows: number; heading: string; status?: string; notice?: string; kind?: HeaderKind};

const TITLE = 'BOGGLE';
const TITLE_WIDTH = 4 * TITLE.length - 1;

function SmallLogo() {
	const {tray} = useTheme();
	const dice = [...TITLE].map((letter, index) => (
		<Fragment key={index}>
			{index > 0 && ' '}
			<Text
				bold
				inverse={!tray}
				color={inkColour(tray?.ink)}
				backgroundColor={inkColour(tray?.dice.lit)}
			>{` ${letter} `}</Text>
		</Fragment>
	));
	return <Text>{dice}</Text>;
}

/** The top rows: the logo and the status, then the heading. A notice replaces the heading, and a long one both rows. */
export const Header = memo(({width, rows, heading, status = '', notice, kind}: Props) => {
	const margin = width >= 60 ? 1 : 0;
	const room = width - 2 * margin;
	const lines = notice ? wrapped(`! ${notice}`, room, rows) : kind ? [] : [cut(heading, room)];
	const hasLogo = room >= TITLE_WIDTH + 2 + widthOf(status);
	return (
		<Box flexDirection="column" height={rows} flexShrink={0} paddingX={margin}>
			{lines.length < rows && kind !== 'blank' && (
				<Text wrap="truncate">
					{hasLogo && <SmallLogo />}
					<Tint tone="muted">{hasLogo ? fit(status, room - TITLE_WIDTH, 'right') : cut(status, room)}</Tint>
				</Text>
			)}
			{lines.length > 0 && (
				<Tint tone={notice ? 'warm' : 'muted'} bold={Boolean(notice)}>
					{lines.join('\n')}
				</Tint>
			)}
		</Box>
	);
});
