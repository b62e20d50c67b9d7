import {Text} from 'ink';
import TextInput from 'ink-text-input';

type Props = {value: string; placeholder?: string; active?: boolean};

const ignore = () => {};

/**
 * ink-text-input draws the text, and the key tables edit it: left to read keys itself, it loses them. Its own cursor
 * costs a second render for every key, so ours stands at the end.
 */
export function Field({value, placeholder, active = true}: Props) {
	const cursor = active && <Text inverse> </Text>;
	return (
		<Text wrap="truncate-start">
			<TextInput value={value} placeholder={placeholder} onChange={ignore} focus={false} showCursor={false} />
			{cursor}
		</Text>
	);
}
