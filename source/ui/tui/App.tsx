import {Box, Text} from 'ink';
import {useMemo} from 'react';
import {isMatch, isPuzzle} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import type {Define} from '../../core/words/dictionary.ts';
import {isEnglish} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import type {Capabilities} from '../terminal/capabilities.ts';
import type {WindowSize} from '../terminal/device.ts';
import {gameTitle, roundLine} from '../text/game.ts';
import {linkDownLine} from '../text/room.ts';
import {listLeftLine} from '../text/word-list.ts';
import {guardLines} from './play/key-guard.ts';
import {kindOf} from './screens.ts';
import {isTooSmall, settingsIn, shapeIn, topScreen, type UiState} from './state.ts';
import {fitting} from './widgets/columns.ts';
import {Footer} from './widgets/Footer.tsx';
import {Header} from './widgets/Header.tsx';
import {listKeyFor} from './widgets/key-list.tsx';
import {headerRows, neededWindow} from './widgets/layout.ts';
import {CatalogueContext} from './widgets/say.ts';
import {ThemeContext, themeFor} from './widgets/theme.ts';

type TooSmallProps = {say: Catalogue; window: WindowSize; needed: WindowSize; paused: boolean};

function TooSmall({say: {frame}, window: {columns, rows}, needed, paused}: TooSmallProps) {
	const lines = [
		frame.tooSmall(),
		frame.need(needed),
		frame.have({columns, rows}),
		frame.orPlain(),
		paused ? frame.paused() : frame.playsOn(),
	];
	return (
		<Box width={columns} height={rows} flexDirection="column" alignItems="center" justifyContent="center">
			{lines.slice(0, rows).map((line, index) => (
				<Text key={line} bold={index === 0} wrap="truncate">
					{line}
				</Text>
			))}
		</Box>
	);
}

type Props = {ui: UiState; capabilities: Capabilities; define: Define};

/** The whole screen, as a function of the state. */
export function App({ui, capabilities, define}: Props) {
	const {theme: themeName, ascii} = settingsIn(ui);
	const theme = useMemo(
		() => themeFor(themeName, {...capabilities, unicode: capabilities.unicode && !ascii}),
		[themeName, ascii, capabilities],
	);
	const {say, window, notices} = ui;
	const screen = topScreen(ui);
	if (!screen) return null;
	if (isTooSmall(ui))
		return <TooSmall say={say} window={window} needed={neededWindow(shapeIn(ui))} paused={!ui.room} />;
	const kind = kindOf(screen);
	const header = kind.header?.(screen, ui);

	return (
		<CatalogueContext value={say}>
			<ThemeContext value={theme}>
				<Box flexDirection="column" width={window.columns} height={window.rows}>
					<Header
						width={window.columns}
						rows={header === 'one-row' ? 1 : headerRows(window)}
						kind={header}
						heading={fitting(window.columns - 2, ...[kind.heading(screen, ui)].flat())}
						status={statusIn(ui)}
						notice={linkDownLine(say, ui) ?? notices[0]?.text}
					/>
					<Box flexGrow={1} flexBasis={0} flexDirection="column" justifyContent="center">
						{/* Centred as one block: from half a row Yoga rounds boxes down the screen and text up, onto each other. */}
						<Box flexDirection="column" alignItems="center" flexShrink={0}>
							<kind.Body screen={screen} ui={ui} define={define} />
						</Box>
					</Box>
					<Footer
						width={window.columns}
						bindings={kind.keys(screen, ui)}
						listKey={listKeyFor(kind.focus?.(screen, ui))}
						buzzer={ui.guard && guardLines(say, ui.guard)}
					/>
				</Box>
			</ThemeContext>
		</CatalogueContext>
	);
}

/** The text for the top right. An SSH guest's code comes first, since it is needed when nothing more can be asked for. */
function statusIn({say, play, lesson, sshSeat, window}: UiState): string | undefined {
	if (play && play.view.id === lesson?.game) return say.lesson.title();

	const game = play && statusOf(say, play.view);
	if (!sshSeat?.code) return game;
	const code = say.frame.seatCode({code: sshSeat.code});
	return game ? fitting(window.columns - 2, `${game} · ${code}`, code) : code;
}

/** Which game this is. */
function statusOf(say: Catalogue, view: View): string {
	const {rules, kind, round, hinted, targets} = view;
	const parts = isMatch(rules)
		? [
				listLeftLine(say, view),
				roundLine(say, {round, rules}),
				!isEnglish(rules.language) && say.locale.language({language: rules.language.name}),
			]
		: [
				gameTitle(say, rules, kind),
				targets && !view.blanks && say.frame.targets(targets),
				hinted && !isPuzzle(rules) && !view.blanks && say.frame.hinted(),
			];
	return parts.filter(Boolean).join(' · ');
}
