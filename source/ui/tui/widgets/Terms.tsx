import {Box} from 'ink';
import type {Shape} from '../../../core/board/board.ts';
import {clockNameOf, type Rules, secondsOf} from '../../../core/game/rules.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {formatSeconds} from '../../text/format.ts';
import {scoringRules, withClock, withLanguage} from '../../text/game.ts';
import {BigText, headlineIn} from './BigText.tsx';
import {cut} from './columns.ts';
import {widthWithin} from './layout.ts';
import {inside, Panel} from './Panel.tsx';
import {useSay} from './say.ts';
import {Gap, Paragraph, Tint} from './Tint.tsx';

type Props = {headline: string; call: string; rules: Rules; shape?: Shape; record?: string; window: WindowSize};

/** The rules of a round that has nothing to set up, shown before it starts. `call` invites the player to it. */
export function Terms({headline, call, rules, shape, record, window}: Props) {
	const say = useSay();
	const {rows, columns} = shape ?? {rows: rules.size, columns: rules.size};
	const seconds = secondsOf(rules);
	const width = widthWithin(window, 78);
	const {scale} = headlineIn(window, headline);
	const terms = [
		withLanguage(say, withClock(say, rules.name, clockNameOf(rules)), rules),
		`${rows}×${columns}`,
		seconds === null ? say.game.noClock() : formatSeconds(seconds),
		say.termsPanel.minLength(rules),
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
						{cut(call, inside(width))}
					</Tint>
					<Paragraph text={terms.join(' · ')} width={inside(width)} rows={2} />
					<Paragraph text={scoringRules(say, rules).join(' ')} width={inside(width)} rows={4} tone="muted" />
					{record && <Tint tone="good">{cut(record, inside(width))}</Tint>}
				</Box>
			</Panel>
			<Paragraph text={say.termsPanel.howToStart({timed: seconds !== null})} width={width} rows={2} tone="muted" />
		</>
	);
}
