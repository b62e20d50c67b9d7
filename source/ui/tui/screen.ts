import type {ReactNode} from 'react';
import type {Define} from '../../core/words/dictionary.ts';
import type {Bindings, CommonEvent} from './bindings.ts';
import type {Transition} from './events.ts';
import type {Accept, Field} from './field.ts';
import type {Screen, ScreenData, ScreenName} from './screen-data.ts';
import type {UiState} from './state.ts';

export type ScreenProps<Name extends ScreenName> = {screen: Screen<Name>; ui: UiState; define: Define};

/** An event that only one screen knows. */
export type OwnEvent<Name extends string, Details = unknown> = {type: 'own'; name: Name} & Details;

export const own = <const Name extends string>(name: Name) => ({type: 'own', name}) as const;

export type EventOn<Name extends ScreenName, Own = never> = CommonEvent<ScreenData[Name]> | Own;

/** The field that has the keyboard, and where its changes go. */
export type Focus = {field: Field; accept: Accept; put(field: Field): Transition};

/** `one-row` also gives the second row to the screen. */
export type HeaderKind = 'blank' | 'title' | 'one-row';

/** All that one kind of screen does. Every part is a pure function. */
export type ScreenKind<Name extends ScreenName, Own extends OwnEvent<string> = never> = {
	/** The line under the title, or several wordings of it from the longest to the shortest. */
	heading(screen: Screen<Name>, ui: UiState): string | string[];
	keys(screen: Screen<Name>, ui: UiState): Bindings<EventOn<Name, Own>>;
	update?(screen: Screen<Name>, ui: UiState, event: Own): Transition;
	focus?(screen: Screen<Name>, ui: UiState): Focus | undefined;
	Body(props: ScreenProps<Name>): ReactNode;
	/** In place of the usual header: nothing, or only the row with the title. A notice shows all the same. */
	header?(screen: Screen<Name>, ui: UiState): HeaderKind | undefined;
	usesMouse?: boolean;
};
