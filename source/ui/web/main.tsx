// Starts the page for a room's guests.
import {createRoot} from 'react-dom/client';
import {catalogueOf, type Phrases} from '../messages/catalogue.ts';
import {App} from './App.tsx';
import {SayContext} from './controls.tsx';

/** The script before this one has them, in the guest's language. */
declare const phrases: Phrases;

const root = document.getElementById('game');
// In an older browser nothing is drawn, and the page's own sentence says why.
if (root && 'toSorted' in Array.prototype && CSS.supports('container-type: size')) {
	document.documentElement.className = 'runs';
	// Another room's code changes only the fragment, which loads nothing by itself.
	addEventListener('hashchange', () => location.reload());
	createRoot(root).render(
		<SayContext value={catalogueOf(phrases)}>
			<App />
		</SayContext>,
	);
}
