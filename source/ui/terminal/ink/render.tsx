import {EventEmitter} from 'node:events';
import {Box, type DOMElement, render} from 'ink';
import {Component, type ReactNode} from 'react';
import type {FieldDriver} from './field-driver.ts';

type Surface = {columns(): number; paint(frame: string): void; crash(error: unknown): void};

const ignore = () => {};

/** Reports an error thrown while rendering. Ink's own way would add a listener to the process for every screen. */
class ErrorBoundary extends Component<{children: ReactNode; onFault(error: unknown): void}> {
	override state = {failed: false};

	static getDerivedStateFromError = () => ({failed: true});

	override componentDidCatch(error: unknown): void {
		queueMicrotask(() => this.props.onFault(error));
	}

	override render(): ReactNode {
		return this.state.failed ? null : this.props.children;
	}
}

/**
 * Runs Ink on stand-in streams: on the real ones it would lose keys, and erase the scrollback on a full-height frame.
 * Ink would also lay out and draw after every commit, and a key makes several. Here it does so when `draw` is called.
 */
export function renderOffScreen(element: ReactNode, driver: FieldDriver, surface: Surface) {
	const stdout = Object.defineProperty(Object.assign(new EventEmitter(), {write: surface.paint}), 'columns', {
		get: surface.columns,
	});
	const ttyMethods = {setRawMode: ignore, setEncoding: ignore, ref: ignore, unref: ignore};
	const stdin = Object.assign(new EventEmitter(), {isTTY: true}, ttyMethods);
	driver.attach(stdin);

	let [draw, free] = [ignore, ignore];
	function takeOverDrawing(box: DOMElement | null): void {
		const root = box?.parentNode;
		if (!root) return;
		const {onComputeLayout, onRender} = root;
		if (!onComputeLayout || !onRender) throw new Error('Ink no longer draws through its root node.');
		Object.assign(root, {onComputeLayout: undefined, onRender: undefined});
		draw = () => {
			onComputeLayout();
			onRender();
		};
		free = () => root.yogaNode?.free();
	}

	const tree = (
		<Box ref={takeOverDrawing}>
			<ErrorBoundary onFault={surface.crash}>{element}</ErrorBoundary>
		</Box>
	);
	const {unmount} = render(tree, {
		stdout: stdout as unknown as NodeJS.WriteStream,
		stdin: stdin as unknown as NodeJS.ReadStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: false,
	});
	return {
		draw: () => draw(),
		close(): void {
			draw = ignore;
			// Stops Ink from drawing a last frame as it unmounts.
			Object.assign(stdout, {writable: false});
			unmount();
			// Ink frees every layout node but the root, and they are outside the garbage collector's reach.
			free();
		},
	};
}
