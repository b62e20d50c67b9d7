import {Box} from 'ink';
import {useMemo, useSyncExternalStore} from 'react';
import type {Capabilities} from '../terminal/capabilities.ts';
import {Footer} from './components/Footer.tsx';
import {Header} from './components/Header.tsx';
import {TooSmall} from './components/TooSmall.tsx';
import type {Controller} from './controller.ts';
import {isTooSmall} from './layout.ts';
import {ThemeContext, themeFor} from './theme.ts';

export function App({app, capabilities}: {app: Controller; capabilities: Capabilities}) {
	useSyncExternalStore(app.subscribe, app.version);
	const themeName = app.themeOverride ?? app.lobby.settings.theme;
	const theme = useMemo(() => themeFor(themeName, capabilities), [themeName, capabilities]);
	const {screen, window, notice} = app;
	if (isTooSmall(window)) return <TooSmall window={window} />;

	return (
		<ThemeContext value={theme}>
			<Box flexDirection="column" width={window.columns} height={window.rows}>
				<Header
					width={window.columns}
					titled={!screen.bare}
					heading={screen.heading()}
					corner={screen.corner?.()}
					notice={notice}
				/>
				<Box flexGrow={1} flexBasis={0} flexDirection="column" justifyContent="center">
					{/* Centred as one block: from half a row Yoga rounds boxes down the screen and text up, onto each other. */}
					<Box flexDirection="column" alignItems="center" flexShrink={0}>
						{screen.body()}
					</Box>
				</Box>
				<Footer width={window.columns} bindings={screen.keys()} hushed={app.hushed} />
			</Box>
		</ThemeContext>
	);
}
