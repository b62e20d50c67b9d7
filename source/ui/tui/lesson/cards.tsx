// The screens around the lesson's round: its offer, its pause and its end.

import {totalPoints} from '../../../core/game/tally.ts';
import {range} from '../../../core/numbers.ts';
import {acting, BACK, changing, doing, on, opening, TO_MENU} from '../bindings.ts';
import {reviewScreen} from '../review/review-keys.ts';
import {sheetsOf} from '../review/review-lists.ts';
import type {ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {Tray} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Gap, Paragraph} from '../widgets/Tint.tsx';
import {type Die, dieSizeWithin} from '../widgets/tray/geometry.ts';

export const BEGIN_LESSON = doing({type: 'lesson'});

/** The most rows that `Words` takes. */
const WORDS_ROWS = 9;

/** What goes under a card's headline: some prose, and then what to press. */
function Words({ui, prose, task}: {ui: UiState; prose: string; task: string}) {
	const width = widthWithin(ui.window, 60);
	return (
		<>
			<Gap />
			<Paragraph text={prose} width={width} rows={5} />
			<Gap />
			<Paragraph text={task} width={width} rows={2} tone="accent" bold />
		</>
	);
}

const Headline = ({ui, text}: {ui: UiState; text: string}) => (
	<BigText text={text} tone="accent" scale={headlineIn(ui.window, text).scale} />
);

function Logo({ui: {window}}: {ui: UiState}) {
	const dice = [...'boggle'].map((tile): Die => ({tile, state: 'lit'}));
	const shape = {rows: 1, columns: dice.length};
	const size = dieSizeWithin(shape, {width: window.columns, height: bodyRows(window) - WORDS_ROWS});
	return <Tray picture={{shape, size, dice, path: range(dice.length), ribbon: 'lit', bare: true}} />;
}

export const lessonOfferKind: ScreenKind<'lesson-offer'> = {
	header: () => 'blank',
	heading: () => '',
	keys: (_, {say: {lesson}}) => [
		on('enter', lesson.keys.begin(), BEGIN_LESSON),
		on('escape', lesson.keys.skip(), BACK),
	],
	Body: ({ui}) => (
		<>
			<Logo ui={ui} />
			<Words ui={ui} prose={ui.say.lesson.offer.prose()} task={ui.say.lesson.offer.task()} />
		</>
	),
};

export const lessonPauseKind: ScreenKind<'lesson-pause'> = {
	header: () => 'title',
	heading: () => '',
	keys: (_, {say}) => [
		on('enter', say.pauseScreen.keys.resume(), acting('resume')),
		on('escape', say.lesson.keys.skip(), TO_MENU),
	],
	Body: ({ui}) => (
		<>
			<Headline ui={ui} text={ui.say.pauseScreen.headline()} />
			<Words ui={ui} prose={ui.say.lesson.paused.prose()} task={ui.say.lesson.paused.task()} />
		</>
	),
};

/** Opens the lesson's review. Passing `sheets` leaves out the keys for a next game or a challenge. */
const reviewOfLesson = (ui: UiState) => opening(reviewScreen(ui, sheetsOf({}, ui)));

export const lessonEndKind: ScreenKind<'lesson-end'> = {
	header: () => 'title',
	heading: () => '',
	keys({reviewed}, ui) {
		const {keys} = ui.say;
		if (reviewed) return [on(['enter', 'escape'], keys.menu(), TO_MENU), on('r', keys.review(), reviewOfLesson(ui))];
		return [
			on(['enter', 'r'], keys.review(), {type: 'sequence', events: [changing({reviewed: true}), reviewOfLesson(ui)]}),
			on('escape', keys.menu(), TO_MENU),
		];
	},
	Body({screen, ui}) {
		const {lesson, count} = ui.say;
		const {words} = viewIn(ui);
		const phrases = screen.reviewed ? lesson.done : lesson.over;
		const headline = screen.reviewed ? lesson.done.headline() : count.points({count: totalPoints(words)});
		return (
			<>
				<Headline ui={ui} text={headline} />
				<Words ui={ui} prose={phrases.prose({count: words.length})} task={phrases.task()} />
			</>
		);
	},
};
