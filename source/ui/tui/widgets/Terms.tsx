import {Box} from 'ink';
import type {Shape} from '../../../core/board/board.ts';
import {type Rules, secondsOf} from '../../../core/game/rules.ts';
import {say} from '../../messages/temporary.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {formatSeconds} from '../../text/format.ts';
import {inLanguage, ruleSetTitle, scoringRules} from '../../text/game.ts';
import {BigText, headlineIn} from './BigText.tsx';
import {cut} from './columns.ts';
import {widthWithin} from './layout.ts';
import {inside, Panel} from './Panel.tsx';
import {Gap, Paragraph, Tint} from './Tint.tsx';

type Props = {headline: string; call: string; rules: Rules; shape?: Shape; record?: string; window: WindowSize};

/** What a player agrees to by starting a round that has nothing to set up. */
export function Terms({headline, call, rules, shape, record, window}: Props) {
	const {rows, columns} = shape ?? {rows: rules.size, columns: rules.size};
	const seconds = secondsOf(rules);
	const width = widthWithin(window, 78);
	const {scale} = headlineIn(window, headline);
	const terms = [
		ruleSetTitle(say, rules) + inLanguage(rules),
		`${rows}×${columns}`,
		seconds === null ? 'no clock' : formatSeconds(seconds),
		`words of ${rules.minLength} letters or more`,
	];
	return (
		<>
			{scale > 0 && (
				<>
					<BigText text={headline} tone="accent" scale={scale} />
					<Gap />
				</>
			)}
			<Panel width={width} tone="cool">
				<Box flexDirection="column" alignItems="center" paddingY={scale > 0 ? 1 : 0}>
					<Tint tone="accent" bold>
						{call}
					</Tint>
					<Paragraph text={terms.join(' · ')} width={inside(width)} rows={2} />
					<Paragraph text={scoringRules(say, rules).join(' ')} width={inside(width)} rows={4} tone="muted" />
					{record && <Tint tone="good">{cut(record, inside(width))}</Tint>}
				</Box>
			</Panel>
			<Paragraph
				text={`The ${seconds === null ? 'round' : 'clock'} starts when you press Enter.`}
				width={width}
				rows={2}
				tone="muted"
			/>
		</>
	);
}
