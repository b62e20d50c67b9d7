import {Box, Text} from 'ink';
import {isOnPaper} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {say} from '../../messages/temporary.ts';
import {clockFace} from '../../text/format.ts';
import {directions, handicapsLine} from '../../text/game.ts';
import {on} from '../bindings.ts';
import {Standings} from '../review/Standings.tsx';
import type {ScreenKind} from '../screen.ts';
import {viewIn} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import {leaving} from './pause.tsx';

const WIDTH = 72;
/** The panel at its fullest, without its padding. */
const PANEL_ROWS = 7;

function callOf({rules, players, seat, remaining}: View) {
	const clock = remaining === null ? 'There is no clock.' : `You have ${clockFace(remaining)}.`;
	const {name, minLength} = players[seat]!;
	if (!isOnPaper(rules)) {
		const odds = minLength ? ` Your words need ${minLength} letters or more.` : '';
		return {lead: 'Pass the keyboard to', call: name, detail: `${clock}${odds} Everyone else, look away.`};
	}
	return {
		lead: 'Pens and paper ready?',
		call: rules.ownDice ? 'Shake your dice, and press Enter' : 'Press Enter to shake the dice',
		detail: `${clock} ${handicapsLine(say, players) ?? 'The lists are typed in after the bell.'}`,
	};
}

/** Before a clock starts: for the next player at the keyboard, or for a whole table. */
export const handoverKind: ScreenKind<'handover'> = {
	heading: (_, ui) =>
		isOnPaper(viewIn(ui).rules)
			? [directions(say, viewIn(ui).rules), 'Everyone writes at once.']
			: ['The board stays hidden until the next player is ready.', 'The board is hidden.'],
	keys: (_, ui) => [on('enter', 'start', {type: 'begin-turn'}), on('escape', 'leave', leaving(ui))],
	Body({ui}) {
		const view = viewIn(ui);
		const {lead, call, detail} = callOf(view);
		const width = widthWithin(ui.window, WIDTH);
		const isTall = bodyRows(ui.window) >= 18;
		return (
			<>
				<Panel width={width} tone="cool">
					<Box flexDirection="column" alignItems="center" paddingY={isTall ? 1 : 0}>
						<Text>{lead}</Text>
						<Tint tone="accent" bold>
							{cut(call, inside(width))}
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
