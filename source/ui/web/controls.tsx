// The small parts that every view of the page uses.

import {createContext, type ReactNode, useContext, useEffect, useState} from 'react';
import {ENGLISH_CATALOGUE} from '../messages/catalogue.ts';
import {INTERFACES} from '../messages/interfaces.ts';
import type {Seat} from './seat.ts';
import type {PageState} from './state.ts';

export const SayContext = createContext(ENGLISH_CATALOGUE);
export const useSay = () => useContext(SayContext);

export type SeatProps = {state: PageState; seat: Seat};

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(' ');

const TICK_MS = 100;

/** A value that changes with time. Its component is drawn again only when the value has. */
export function useTicking<Value>(read: () => Value): Value {
	const [, redraw] = useState<Value>();
	useEffect(() => {
		const timer = setInterval(() => redraw(read()), TICK_MS);
		return () => clearInterval(timer);
	});
	return read();
}

/** Strokes on a 24 by 24 square. */
const ICONS = {
	turn: 'M20 12a8 8 0 1 1-2.6-5.9M19 2.5V7h-4.5',
	clear: 'M6 6l12 12M18 6L6 18',
	submit: 'M4.500 12.500l5 5L19.500 7',
	pause: 'M9 5v14M15 5v14',
};

type IconProps = {icon: keyof typeof ICONS; onClick(): void; className?: string; disabled?: boolean};

export const IconButton = ({icon, className, ...props}: IconProps) => (
	<button type="button" className={classes('icon', className)} aria-label={useSay().page[icon]()} {...props}>
		<svg viewBox="0 0 24 24" aria-hidden="true">
			<path d={ICONS[icon]} />
		</svg>
	</button>
);

const SURE_MS = 3000;
/** A second press within this time is the rest of a double tap. */
const DOUBLE_TAP_MS = 400;

/** A button for what cannot be undone. It takes a second press. */
export function SureButton({onClick, className, children}: {onClick(): void; className?: string; children: ReactNode}) {
	const {page} = useSay();
	const [askedAt, ask] = useState<number>();
	const isAsking = askedAt !== undefined;
	useEffect(() => {
		const timer = isAsking ? setTimeout(() => ask(undefined), SURE_MS) : undefined;
		return () => clearTimeout(timer);
	}, [isAsking]);
	return (
		<button
			type="button"
			className={classes(className, isAsking && 'asking')}
			aria-live="polite"
			onClick={({timeStamp}) => (isAsking ? timeStamp - askedAt > DOUBLE_TAP_MS && onClick() : ask(timeStamp))}
		>
			{isAsking ? page.sure() : children}
		</button>
	);
}

type ChoicesProps<Id> = {
	options: readonly {id: Id; label: string}[];
	chosen: Id;
	onChoose(id: NoInfer<Id>): void;
	className: string;
};

/** A row of buttons, of which one is chosen. */
export const Choices = <Id extends string | number>({options, chosen, onChoose, className}: ChoicesProps<Id>) => (
	<div className={className}>
		{options.map(({id, label}) => (
			<button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
				{label}
			</button>
		))}
	</div>
);

export const Logo = () => (
	<h1 className="logo" aria-label={useSay().page.title()}>
		{[...'BOGGLE'].map((letter, place) => (
			<span key={place} aria-hidden="true">
				{letter}
			</span>
		))}
	</h1>
);

export const LeaveButton = ({seat}: {seat: Seat}) => (
	<SureButton className="quiet" onClick={() => seat.leave()}>
		{useSay().page.leave()}
	</SureButton>
);

/** A part of a view that scrolls by itself. */
export const Scroller = ({label, children}: {label: string; children: ReactNode}) => (
	// biome-ignore lint/a11y/noNoninteractiveTabindex: only with the focus can a keyboard scroll it.
	<section className="scroller" aria-label={label} tabIndex={0}>
		{children}
	</section>
);

/** Loads the page again in another language. The invite and the seat stay. */
export function LanguageChoice() {
	const say = useSay();
	return (
		<select
			className="language"
			aria-label={say.page.language()}
			value={say.tag}
			onChange={({target}) => location.replace(`?lang=${target.value}${location.hash}`)}
		>
			{Object.entries(INTERFACES).map(([tag, name]) => (
				<option key={tag} value={tag} lang={tag}>
					{name}
				</option>
			))}
		</select>
	);
}
