import {memo} from 'react';
import {foundCount, type Slot} from '../../../core/game/puzzle-view.ts';
import type {View} from '../../../core/game/view.ts';
import {formatSeconds} from '../../text/format.ts';
import {HintPanel, hintRows} from '../play/HintPanel.tsx';
import {isTight} from '../play/Sidebar.tsx';
import {Slots} from '../play/Slots.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

const MIN_PANEL_ROWS = 8;

type Props = {view: View; blanks: Slot[]; secondsLeft?: number | null; page?: number} & Extent;

/** Beside a drill's board: any hint, and the targets as blanks. In a tight window a hint goes under the board. */
export const DrillSidebar = memo(({view, blanks, secondsLeft, page, width, height}: Props) => {
	const say = useSay();
	const hint = isTight({width, height}, view) ? undefined : view.hint;
	const forHint = {width, height: Math.max(3, height - MIN_PANEL_ROWS)};
	const rows = height - hintRows(say, hint, forHint);
	const [caught, count] = [foundCount({slots: blanks}), blanks.length];
	const time = typeof secondsLeft === 'number' ? `${formatSeconds(secondsLeft)} · ` : '';
	const title = fitting(width - 6, time + say.frame.targets({caught, count}), `${time}${caught}/${count}`);
	const others = view.words.filter(({word}) => !blanks.some(slot => slot.word === word));
	return (
		<>
			{hint && <HintPanel hint={hint} {...forHint} />}
			<Panel title={title} width={width} height={rows}>
				<Bar share={caught / count} width={inside(width)} tone="good" />
				<Slots
					slots={blanks}
					others={others}
					mark="+"
					latest={view.words.at(-1)?.word}
					page={page}
					width={inside(width)}
					rows={rows - 3}
				/>
			</Panel>
		</>
	);
});
