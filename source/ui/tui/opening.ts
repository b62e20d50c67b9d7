import type {GameRequest} from '../../host/setups.ts';
import type {Controller, Preset} from './controller.ts';
import {showMenu} from './screens/menu.tsx';
import {nothingToPractiseScreen} from './screens/practice.tsx';
import {sitDown} from './sitting.ts';

/** What the command line asked to see first. `game` is the one already started in the lobby. */
export type Opening =
	{screen: 'menu'; preset?: Preset} | {screen: 'game'} | {screen: 'nothing-to-practise'; request: GameRequest};

export function open(app: Controller, opening: Opening): unknown {
	switch (opening.screen) {
		case 'game':
			return sitDown(app, app.lobby.session!);
		case 'nothing-to-practise':
			return app.show(nothingToPractiseScreen(app, opening.request));
		case 'menu':
			app.preset = opening.preset ?? app.preset;
			return showMenu(app);
	}
}
