// The dice in their tray, with a path drawn over them.
import {type CSSProperties, type PointerEvent, type ReactNode, useRef} from 'react';
import {BLANK, type Board, type Path, rotate, type Shape, tileAt} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {range} from '../../core/numbers.ts';
import {rowAndColumn} from '../text/board.ts';
import {classes, useSay} from './controls.tsx';
import type {PageEvent} from './state.ts';
import {centreOf, type Grid, type Point, Swipe} from './swipe.ts';

const Tray = ({shape: {rows, columns}, children}: {shape: Shape; children: ReactNode}) => (
	<div className="stage">
		<div className="tray" style={{'--rows': rows, '--columns': columns} as CSSProperties}>
			{children}
		</div>
	</div>
);

/** Dice with no letters, while the board is a secret. `children` stand over them. */
export const BlankBoard = ({shape, isShaking, children}: {shape: Shape; isShaking?: boolean; children: ReactNode}) => (
	<Tray shape={shape}>
		<div className={classes('dice', isShaking && 'shaking')}>
			{range(shape.rows * shape.columns).map(place => (
				<span key={place} className="die" />
			))}
		</div>
		<div className="cover">{children}</div>
	</Tray>
);

function Ribbon({grid, path}: {grid: Grid; path: Path}) {
	const points = path.map(cell => centreOf(grid, grid.cells.indexOf(cell))).map(({x, y}) => `${x},${y}`);
	return (
		<svg viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
			<polyline points={points.join(' ')} />
		</svg>
	);
}

/** Keeps a touch from being a gesture. Else Chrome takes a quick swipe for a fling, and the next tap for its stop. */
function withoutGestures(dice: HTMLElement | null) {
	const refuse = (event: Event) => event.preventDefault();
	dice?.addEventListener('touchstart', refuse, {passive: false});
	return () => dice?.removeEventListener('touchstart', refuse);
}

/** The handlers that turn touches and a mouse on the dice into events. */
function usePointer(grid: Grid, dispatch: (event: PageEvent) => void) {
	const touch = useRef<{id: number; swipe: Swipe}>(undefined);
	function pointOf(dice: Element, {clientX, clientY}: {clientX: number; clientY: number}): Point {
		const {left, top, width, height} = dice.getBoundingClientRect();
		return {x: ((clientX - left) / width) * grid.columns, y: ((clientY - top) / height) * grid.rows};
	}
	function lift(event: PointerEvent, then: (swipe: Swipe) => PageEvent): void {
		if (touch.current?.id !== event.pointerId) return;
		dispatch(then(touch.current.swipe));
		touch.current = undefined;
	}
	return {
		ref: withoutGestures,
		onPointerDown(event: PointerEvent) {
			if (!event.isPrimary || event.button !== 0) return;
			// The guess box keeps the keyboard.
			event.preventDefault();
			event.currentTarget.setPointerCapture(event.pointerId);
			const swipe = new Swipe(grid, pointOf(event.currentTarget, event));
			touch.current = {id: event.pointerId, swipe};
			for (const action of swipe.land()) dispatch({type: 'point', action});
		},
		onPointerMove(event: PointerEvent) {
			if (touch.current?.id !== event.pointerId) return;
			for (const action of touch.current.swipe.moveTo(pointOf(event.currentTarget, event)))
				dispatch({type: 'point', action});
		},
		onPointerUp: (event: PointerEvent) => lift(event, ({hasBegun}) => ({type: 'release', swiped: hasBegun})),
		onPointerCancel: (event: PointerEvent) => lift(event, () => ({type: 'typed', text: ''})),
		onContextMenu: (event: {preventDefault(): void}) => event.preventDefault(),
	};
}

type Props = {
	board: Board;
	quarterTurns: number;
	path: Path;
	/** How the path looks: as a word, as one found before or cancelled, or as one that cannot go on. */
	look?: 'lit' | 'repeat' | 'broken';
	/** The tiles of a word that has just been judged. It flashes again for each new `id`. */
	flash?: {id: number; path: Path; isGood: boolean};
	hinted?: Path;
	faded?: Path;
	/** By cell, how many unfound words start there. */
	starts?: readonly number[];
	/** Without it the board is only looked at. */
	dispatch?: (event: PageEvent) => void;
};

export function Dice({board, quarterTurns, path, look = 'lit', flash, hinted, faded, starts, dispatch}: Props) {
	const say = useSay();
	const grid = rotate(board, quarterTurns);
	const pointer = usePointer(grid, event => dispatch?.(event));
	function tap(cell: number): void {
		dispatch?.({type: 'point', action: {type: 'press', cell}});
		dispatch?.({type: 'release', swiped: false});
	}
	return (
		<Tray shape={grid}>
			<fieldset
				className={classes('dice', look, dispatch && 'live')}
				aria-label={say.page.board()}
				{...(dispatch && pointer)}
			>
				{grid.cells.map((cell, place) => {
					const tile = tileAt(board, cell);
					const [step, count] = [path.indexOf(cell) + 1, starts?.[cell]];
					const face = tile === BLANK ? say.board.blank() : tileFace(tile, say);
					const label = say.board.tileAt({tile: face, place: rowAndColumn(say, {...board, ...grid}, place)});
					const state =
						step > 0 ? 'on' : hinted?.includes(cell) ? 'hinted' : (tile === BLANK || faded?.includes(cell)) && 'faded';
					return (
						<button
							key={cell}
							type="button"
							className={classes('die', state, tile.length > 1 && 'double')}
							tabIndex={-1}
							aria-label={count ? say.page.tileStarts({tile: label, count}) : label}
							aria-pressed={step > 0}
							aria-disabled={!dispatch}
							// A screen reader clicks with no pointer.
							onClick={({detail}) => detail === 0 && tap(cell)}
						>
							{flash?.path.includes(cell) && step === 0 && (
								<i key={flash.id} className={flash.isGood ? 'flash good' : 'flash'} />
							)}
							<b>{tile !== BLANK && face}</b>
							{step > 0 && <small className="step" data-text={step} />}
							{Boolean(count) && <small className="starts" data-text={count} />}
						</button>
					);
				})}
				<Ribbon grid={grid} path={path} />
			</fieldset>
		</Tray>
	);
}
