import {Text} from 'ink';
import type {HintView} from '../../../core/coach/hints.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {hintText} from '../../text/verdicts.ts';
import {spread, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';

const MAX_CLUE_ROWS = 5;

const clueOf = (say: Catalogue, hint: HintView, {width, height}: Extent) => {
	const {clue} = hintText(say, hint);
	return clue ? wrapped(clue, inside(width), Math.min(MAX_CLUE_ROWS, height - 2)) : [];
};

/** How many rows the hint's panel takes when it is offered this much room. */
export const hintRows = (say: Catalogue, hint: HintView | undefined, room: Extent) =>
	hint ? 3 + clueOf(say, hint, room).length : 0;

export function HintPanel({hint, ...room}: {hint: HintView} & Extent) {
	const say = useSay();
	const {pattern, letters} = hintText(say, hint);
	const clue = clueOf(say, hint, room);
	return (
		<Panel title={say.playSidebar.hint()} width={room.width} tone="warm">
			<Text bold>{spread([...pattern].join(pattern.length <= 8 ? ' ' : ''), letters, inside(room.width))}</Text>
			{clue.length > 0 && <Tint>{clue.join('\n')}</Tint>}
		</Panel>
	);
}
