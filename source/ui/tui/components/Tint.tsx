import {Text, type TextProps} from 'ink';
import {type Tone, useTheme} from '../theme.ts';

/** Text in one of the theme's tones. It never wraps: every screen sizes its own lines. */
export function Tint({tone, ...props}: TextProps & {tone?: Tone}) {
	const {colours, dims} = useTheme();
	const quiet = tone === 'muted' || tone === 'line';
	return <Text wrap="truncate" color={tone && colours[tone]} dimColor={quiet && dims} {...props} />;
}

export const Gap = () => <Text> </Text>;
