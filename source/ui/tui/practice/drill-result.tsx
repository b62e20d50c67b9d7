import {isSummedUp} from '../../../core/game/view.ts';
import {agendaLine, whenDue} from '../../text/practice.ts';
import {targetsLine} from '../../text/review.ts';
import {on, opening, TO_MENU} from '../bindings.ts';
import {finaleFrame, finaleTone} from '../play/motion.ts';
import {afterGameKeys} from '../review/after-round.ts';
import {reviewScreen} from '../review/review-keys.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {viewAs} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {spread} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';

/** Each target with the day on which it comes back, and what is left to practise. */
function DrillResult({ui}: ScreenProps<'drill-result'>) {
	const {say, window, agenda} = ui;
	const {blanks = [], summary, ending, kind} = viewAs(ui, isSummedUp);
	const isClean = ending === 'solved';
	const headline = say.drill[isClean ? 'headline' : 'headlinePartly']();
	const big = headlineIn(window, headline);
	const room = bodyRows(window) - 4;
	const isBig = big.scale > 0 && big.rows + blanks.length <= room;
	const width = widthWithin(window, 48);
	function fate(word: string): string {
		const planned = agenda?.words.find(entry => entry.word === word);
		if (agenda && planned) return whenDue(say, agenda.today, planned.due);
		return agenda && !('habit' in kind && kind.habit) ? say.practice.retired() : '';
	}
	return (
		<>
			{isBig && (
				<BigText
					text={headline}
					tone={isClean ? finaleTone(finaleFrame(ui.motion, ui.now)) : 'cool'}
					scale={big.scale}
				/>
			)}
			<Panel title={targetsLine(say, summary)} note={say.drill.comesBack()} width={width}>
				{blanks.slice(0, room).map(({word = '', by}) => (
					<Tint key={word} tone={by === undefined ? 'bad' : undefined}>
						{spread(`${by === undefined ? '✗' : '✓'} ${say.spelled(word)}`, fate(word), inside(width))}
					</Tint>
				))}
			</Panel>
			<Paragraph text={(agenda && agendaLine(say, agenda)) ?? ' '} width={window.columns} rows={2} tone="accent" />
		</>
	);
}

export const drillResultKind: ScreenKind<'drill-result'> = {
	heading: (_, {say}) => say.drill.heading(),
	keys: (_, ui) => [
		on(['enter', 'r'], ui.say.keys.review(), opening(reviewScreen(ui))),
		...afterGameKeys(ui),
		on('escape', ui.say.keys.menu(), TO_MENU),
	],
	Body: DrillResult,
};
