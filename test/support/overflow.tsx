import {stripVTControlCharacters} from 'node:util';
import {Box} from 'ink';
import {render} from 'ink-testing-library';
import {createRef} from 'react';
import measure from 'string-width';
import {cached} from '../../source/core/cache.ts';
import {narrowWidth} from '../../source/ui/terminal/narrow.ts';
import {App} from '../../source/ui/tui/App.tsx';
import {update} from '../../source/ui/tui/update.ts';
import {CAPABILITIES} from './interface.tsx';
import {builtIn} from './words.ts';

// The library takes milliseconds over a line of Chinese, and the same lines come again and again.
const widths = new Map();
const widthOf = text => narrowWidth(text) ?? cached(widths, text, () => measure(text));

function textIn(node) {
	const text = node.nodeValue ?? node.childNodes.map(textIn).join('');
	return node.internal_transform ? text.split('\n').map(node.internal_transform).join('\n') : text;
}

const named = node => JSON.stringify(stripVTControlCharacters(textIn(node)).slice(0, 70));

function textFaults(node, {width, height}) {
	const lines = textIn(node).split('\n');
	if (Math.max(...lines.map(line => widthOf(line.trimEnd()))) > Math.round(width))
		return [`${named(node)} is wider than ${width}`];
	return lines.length > height && textIn(node) !== '' ? [`${named(node)} is taller than ${height}`] : [];
}

/** The tray is laid out as blank lines, and drawn over the whole width of its box. */
const isBlank = ({childNodes}) => childNodes.every(({nodeValue}) => nodeValue?.trim() === '');
const widthInside = ({yogaNode}) =>
	yogaNode.getComputedWidth() - yogaNode.getComputedBorder(0) - yogaNode.getComputedBorder(2);

function faultsIn(node) {
	const box = node.yogaNode.getComputedLayout();
	if (node.nodeName === 'ink-text')
		return textFaults(node, isBlank(node) ? {...box, width: widthInside(node.parentNode)} : box);
	const [left, top, right, bottom] = [0, 1, 2, 3].map(edge => node.yogaNode.getComputedBorder(edge));
	return node.childNodes.flatMap(child => {
		const own = child.yogaNode.getComputedLayout();
		const isInside =
			own.left >= left &&
			own.top >= top &&
			own.left + own.width <= box.width - right &&
			own.top + own.height <= box.height - bottom;
		return [...(isInside ? [] : [`${named(child)} leaves its box`]), ...faultsIn(child)];
	});
}

const outer = createRef();
const {rerender} = render(<Box ref={outer} />);
outer.current.parentNode.onRender = undefined;
rerender(null);

/** Lays a state out in another window, and reads the layout. No picture is made, which would take most of the time. */
function laidOut(state, window, define, read) {
	const [ui] = update(state, {type: 'resize', window, now: state.now});
	rerender(
		<Box ref={outer} flexDirection="column" width={window.columns} height={window.rows}>
			<App ui={ui} capabilities={CAPABILITIES} define={define} />
		</Box>,
	);
	const found = read(outer.current);
	rerender(null);
	return found;
}

/** Whatever would not fit if a state were shown in another window. In a picture it would be clipped or drawn over. */
export const overflowsOf = (state, window) =>
	laidOut(state, window, builtIn.define, faultsIn).map(
		fault => `${state.screens.at(-1).name} at ${window.columns}x${window.rows}: ${fault}`,
	);

const textsIn = node => (node.nodeName === 'ink-text' ? [textIn(node)] : node.childNodes.flatMap(textsIn));

/** A definition is English data, so here it is left out. */
const emptyDefinition = word => builtIn.define(word) && {...builtIn.define(word), partOfSpeech: '', gloss: ''};

/** All the text that a state would show in another window. */
export const textOf = (state, window) =>
	stripVTControlCharacters(laidOut(state, window, emptyDefinition, textsIn).join('\n'));
