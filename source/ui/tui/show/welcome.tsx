// A presenter's lobby: the QR code as large as fits, and the names as they arrive.
import {Box} from 'ink';
import {playingMembers} from '../../../protocol/room.ts';
import {BACK, on, sending} from '../bindings.ts';
import {InviteLines, inviteLines} from '../room/invite.tsx';
import {manageKey} from '../room/manage.tsx';
import {QrCode, qrCodeWithin} from '../room/QrCode.tsx';
import {runningTableKey} from '../room/running-table.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {roomIn} from '../state.ts';
import {BigText, bigTextRows, scaleWithin} from '../widgets/BigText.tsx';
import {cut} from '../widgets/columns.ts';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {useTheme} from '../widgets/theme.ts';
import {Roster} from './Roster.tsx';

/** What the names need beside the code. */
const NARROWEST_NAMES = 36;

function Welcome({ui}: ScreenProps<'welcome'>) {
	const {say, window} = ui;
	const room = roomIn(ui);
	const [whole, height] = [widthWithin(window, Infinity), window.rows - 2];
	const code = qrCodeWithin(room.pageUrl, useTheme(), {width: whole - NARROWEST_NAMES - 1, height});
	const width = Math.min(whole - (code ? code.width + 2 : 0), 110);
	const title = code ? say.show.join() : say.lobbyScreen.inviteTitle();
	const scale = room.locked ? 0 : scaleWithin(title, {width, height: height / 6});
	const lines = inviteLines(say, room, width, code && !room.ssh ? 2 : height >> 2);
	const namesHeight = height - Math.max(1, bigTextRows(scale)) - lines.length - (scale > 0 ? 1 : 0);
	const entries = [
		...playingMembers(room)
			.toReversed()
			.map(({name, presence}) => ({name, tone: presence === 'here' ? undefined : ('muted' as const)})),
		...room.bots,
	];
	return (
		<Box columnGap={2} alignItems="center">
			{code && <QrCode code={code} />}
			<Box flexDirection="column" alignItems="center" width={width}>
				<Box marginBottom={scale > 0 ? 1 : 0}>
					<BigText text={room.locked ? ' ' : title} tone="accent" scale={scale} />
				</Box>
				<InviteLines lines={lines} />
				<Panel
					title={say.lobbyScreen.playersTitle({count: entries.length})}
					width={width}
					height={namesHeight}
					tone="cool"
				>
					{entries.length === 0 && <Tint tone="muted">{cut(say.show.nobodyYet(), inside(width))}</Tint>}
					<Roster entries={entries} width={inside(width)} height={namesHeight - 2} />
				</Panel>
			</Box>
		</Box>
	);
}

export const welcomeKind: ScreenKind<'welcome'> = {
	header: () => 'one-row',
	heading: () => '',
	keys: (_, ui) => [
		on('enter', ui.say.keys.start(), sending({type: 'start'})),
		manageKey(ui),
		runningTableKey(ui),
		on('escape', ui.say.show.keys.rules(), BACK),
	],
	Body: Welcome,
};
