// Starts the page for a room's guests.
import {createRoot} from 'react-dom/client';
import {ENGLISH_CATALOGUE} from '../messages/catalogue.ts';
import {App} from './App.tsx';
import {SayContext} from './controls.tsx';

const root = document.getElementById('game');
// In an older browser nothing is drawn, and the page's own sentence says why.
if (root && 'toSorted' in Array.prototype && CSS.supports('container-type: size')) {
	document.documentElement.className = 'runs';
	// Another room's code changes only the fragment, which loads nothing by itself.
	addEventListener('hashchange', () => location.reload());
	createRoot(root).render(
		<SayContext value={ENGLISH_CATALOGUE}>
			<App />
		</SayContext>,
	);
}
