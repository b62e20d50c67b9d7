import {EventEmitter} from 'node:events';
import {Box, type DOMElement, render} from 'ink';
import type {ReactNode} from 'react';
import type {FieldDriver} from './field-driver.ts';

type Surface = {columns(): number; paint(frame: string): void; crash(error: unknown): void};

const ignore = () => {};

/**
 * Runs Ink on stand-in streams: on the real ones it would lose keys, and erase the scrollback on a full-height frame.
 * Ink would also lay out and draw after every commit, and a key makes several. Here it does so when `draw` is called.
 */
export function renderOffScreen(element: ReactNode, driver: FieldDriver, surface: Surface): {draw(): void} {
	const stdout = Object.defineProperty(Object.assign(new EventEmitter(), {write: surface.paint}), 'columns', {
		get: surface.columns,
	});
	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		setRawMode: ignore,
		setEncoding: ignore,
		ref: ignore,
		unref: ignore,
	});
	driver.attach(stdin);

	let draw = ignore;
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
	}

	render(<Box ref={takeOverDrawing}>{element}</Box>, {
		stdout: stdout as unknown as NodeJS.WriteStream,
		stdin: stdin as unknown as NodeJS.ReadStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: false,
	})
		.waitUntilExit()
		.catch(surface.crash);
	return {draw: () => draw()};
}
