import {Text} from 'ink';
import type {HintView} from '../../../core/coach/hints.ts';
import {say} from '../../messages/temporary.ts';
import {hintText} from '../../text/verdicts.ts';
import {spread, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';

const MAX_CLUE_ROWS = 5;

const clueOf = (hint: HintView, {width, height}: Extent) => {
	const {clue} = hintText(say, hint);
	return clue ? wrapped(clue, inside(width), Math.min(MAX_CLUE_ROWS, height - 2)) : [];
};

/** The rows that it takes of the room that it is offered. */
export const hintRows = (hint: HintView | undefined, room: Extent) => (hint ? 3 + clueOf(hint, room).length : 0);

export function HintPanel({hint, ...room}: {hint: HintView} & Extent) {
	const {pattern, letters} = hintText(say, hint);
	const clue = clueOf(hint, room);
	return (
		<Panel title="Hint" width={room.width} tone="warm">
			<Text bold>{spread([...pattern].join(pattern.length <= 8 ? ' ' : ''), letters, inside(room.width))}</Text>
			{clue.length > 0 && <Tint>{clue.join('\n')}</Tint>}
		</Panel>
	);
}
