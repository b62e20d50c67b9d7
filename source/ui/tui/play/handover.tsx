import {Box, Text} from 'ink';
import {isOnPaper} from '../../../core/game/rules.ts';
import {playerIn, type View} from '../../../core/game/view.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {clockFace} from '../../text/format.ts';
import {directions, handicapsLine, nameOf} from '../../text/game.ts';
import {on} from '../bindings.ts';
import {Standings} from '../review/Standings.tsx';
import type {ScreenKind} from '../screen.ts';
import {viewIn} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import {leaveKey} from './pause.tsx';

const WIDTH = 72;
/** The most rows that the panel takes, without its padding. */
const PANEL_ROWS = 7;

/** The panel's three texts: a lead-in, the line that stands out, and the details. */
function promptOf(say: Catalogue, view: View) {
	const text = say.handoverScreen;
	const clock = view.remaining === null ? say.game.untimed() : text.time({time: clockFace(view.remaining)});
	if (isOnPaper(view.rules)) {
		const detail = `${clock} ${handicapsLine(say, view.players) ?? text.listsLater()}`;
		return {lead: text.pensReady(), main: view.rules.ownDice ? text.shakeOwnDice() : text.shake(), detail};
	}
	const player = playerIn(view);
	const handicap = player.minLength ? [text.handicap({minLength: player.minLength})] : [];
	return {lead: text.passTo(), main: nameOf(say, player), detail: [clock, ...handicap, text.lookAway()].join(' ')};
}

/** Waits for Enter before a clock starts: for the next player at the keyboard, or for a whole table. */
export const handoverKind: ScreenKind<'handover'> = {
	heading: (_, ui) =>
		isOnPaper(viewIn(ui).rules)
			? [directions(ui.say, viewIn(ui).rules), ui.say.handoverScreen.paperHeadingShort()]
			: [ui.say.handoverScreen.heading(), ui.say.handoverScreen.headingShort()],
	keys: (_, ui) => [on('enter', ui.say.keys.start(), {type: 'begin-turn'}), leaveKey(ui)],
	Body({ui}) {
		const view = viewIn(ui);
		const {lead, main, detail} = promptOf(ui.say, view);
		const width = widthWithin(ui.window, WIDTH);
		const isTall = bodyRows(ui.window) >= 18;
		return (
			<>
				<Panel width={width} tone="cool">
					<Box flexDirection="column" alignItems="center" paddingY={isTall ? 1 : 0}>
						<Text>{cut(lead, inside(width))}</Text>
						<Tint tone="accent" bold>
							{cut(main, inside(width))}
						</Tint>
						{isTall && <Gap />}
						<Paragraph text={detail} width={inside(width)} rows={3} tone="muted" />
					</Box>
				</Panel>
				{isTall && <Gap />}
				{view.round > 1 && (
					<Standings view={view} width={width} rows={bodyRows(ui.window) - PANEL_ROWS - (isTall ? 4 : 0)} />
				)}
			</>
		);
	},
};
