import type {ReactNode} from 'react';
import {type Bindings, listKeys, on} from '../bindings.ts';
import {type Choice, Choices} from '../components/Choices.tsx';
import type {Controller, Screen} from '../controller.ts';

export type Option = Choice & {run(): unknown};

type Question = Pick<Screen, 'bare' | 'corner'> & {
	heading: string;
	above?: () => ReactNode;
	options: readonly Option[];
	/** Further keys, Esc among them. */
	keys: Bindings;
};

/** Any screen that is a short list to choose from. */
export function chooseScreen(app: Controller, question: Question, selected = 0): Screen {
	const {heading, above, options, keys, bare, corner} = question;
	return {
		bare,
		corner,
		heading: () => heading,
		keys: () => [
			listKeys({selected, length: options.length, wraps: true, does: 'move'}, index =>
				app.show(chooseScreen(app, question, index)),
			),
			on('enter', 'choose', () => options[selected]!.run()),
			...keys,
		],
		body: () => (
			<>
				{above?.()}
				<Choices choices={options} selected={selected} />
			</>
		),
	};
}
