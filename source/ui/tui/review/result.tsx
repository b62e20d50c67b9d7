import {Box, Text} from 'ink';
import type {Recorded} from '../../../client/recorder.ts';
import {rotate} from '../../../core/board/board.ts';
import type {Summary} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {initialsIn} from '../../../core/records/settings.ts';
import {parseInitials, signScore, TABLE_SIZE} from '../../../core/records/top-ten.ts';
import {say} from '../../messages/temporary.ts';
import {capitalised, listed, ordinal, plural, points, streakLine, upper} from '../../text/format.ts';
import {endingText} from '../../text/game.ts';
import {friendlyTableTitle} from '../../text/records.ts';
import {commonShare, nextRankLine, targetsLine} from '../../text/review.ts';
import {acting, fieldKeys, on, TO_MENU} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {FoundWords} from '../play/FoundWords.tsx';
import {finaleFrame, finaleTone} from '../play/motion.ts';
import {TopTenTable} from '../records/scores.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {type UiState, viewIn} from '../state.ts';
import {act, andThen, open, remember, show, stay, withPlay} from '../transitions.ts';
import {Bar} from '../widgets/Bar.tsx';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {TextField} from '../widgets/TextField.tsx';
import {Gap, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {dieSizeWithin, type Extent, trayExtent} from '../widgets/tray/geometry.ts';
import {afterGameKeys} from './after-round.ts';
import {revealScreen} from './reveal.tsx';
import {reviewScreen} from './review-keys.ts';

const MIN_WORD_ROWS = 5;
const FACTS_WIDTH = {least: 34, most: 64};

function factsOf(summary: Summary, {streak, rivalry}: Recorded = {}): {text: string; tone?: Tone}[] {
	const {targetCount, overtime, bonuses} = summary;
	const facts = [
		{text: rivalry && say.race.rivalry(rivalry), tone: 'accent' as const},
		{text: commonShare(say, summary)},
		{text: nextRankLine(say, summary), tone: 'muted' as const},
		{text: targetCount > 0 && targetsLine(say, summary)},
		{text: streak && streakLine(streak, 'Daily streak'), tone: 'good' as const},
		{text: overtime.length > 0 && `Overtime: ${points(totalPoints(overtime))}, apart`},
		{text: bonuses.length > 0 && `★ Rare: ${listed(bonuses)}`, tone: 'grand' as const},
	];
	return facts.flatMap(({text, tone}) => (text ? [{text, tone}] : []));
}

type Props = {view: View; recorded?: Recorded; initials: string} & Extent;

/** Beside the board after a single round: how it went, and its top ten with the initials so far. */
function RoundFacts({view, recorded, initials, width, height}: Props) {
	const {topTen} = recorded ?? {};
	const summary = view.summary!;
	const room = inside(width);
	const share = summary.commonFound / Math.max(1, summary.commonTotal);
	if (width < FACTS_WIDTH.least) {
		const lines = [
			points(summary.score),
			plural(summary.found.length, 'word'),
			`${summary.commonFound} of ${summary.commonTotal}`,
			fitting(room, 'common words', 'common'),
		];
		return (
			<Panel width={width} height={height}>
				<Text>{lines.map(line => cut(line, room)).join('\n')}</Text>
				<Bar share={share} width={room} tone="good" />
				{topTen?.place !== undefined && <Tint tone="accent">{cut(`${ordinal(topTen.place + 1)} place`, room)}</Tint>}
			</Panel>
		);
	}
	const facts = factsOf(summary, recorded).slice(0, height - 3);
	const tableRows = Math.min(TABLE_SIZE, height - facts.length - 5);
	const factsHeight = tableRows > 0 ? height - tableRows - 2 : height;
	const wordRows = factsHeight - facts.length - 4;
	return (
		<Box flexDirection="column">
			<Panel title="This round" width={width} height={factsHeight}>
				<Bar share={share} width={room} tone="good" />
				{facts.map(({text, tone}) => (
					<Tint key={text} tone={tone}>
						{cut(text, room)}
					</Tint>
				))}
				{wordRows >= MIN_WORD_ROWS && (
					<>
						<Gap />
						<FoundWords words={summary.found} width={room} rows={wordRows} />
					</>
				)}
			</Panel>
			{tableRows > 0 && (
				<TopTenTable
					title={topTen ? friendlyTableTitle(say, topTen.key, view.kind.name === 'daily') : 'Top ten'}
					entries={topTen ? signScore([topTen], view.id, initials)[0]!.entries : []}
					own={topTen?.place}
					width={width}
					rows={tableRows}
				/>
			)}
		</Box>
	);
}

function isSigning({play}: UiState): boolean {
	const topTen = play!.recorded?.topTen;
	return topTen?.place !== undefined && topTen.saved && !play!.signed;
}

const initialsOn = ({field}: Screen<'result'>, ui: UiState) => field.text || initialsIn(ui.settings);

/** What happened: a race won or lost, or else the rank. */
function verdictOf(
	{players, seat, summary, ending}: View,
	frame: number,
): {headline: string; tone: Tone; detail: string} {
	const {score, possible} = summary!;
	const rank = say.ranks[summary!.rank]();
	const friend = players.find(({kind}) => kind === 'recording');
	if (!friend && ending === 'solved')
		return {headline: 'All found', tone: finaleTone(frame), detail: `Every word on the board: ${points(score)}`};
	if (!friend) return {headline: rank, tone: 'accent', detail: `${rank}: ${points(score)} of ${possible} possible`};
	const lead = Math.sign(score - friend.points!);
	const headline = ['You lose', 'A draw', 'You win'][lead + 1]!;
	return {
		headline,
		tone: lead > 0 ? 'good' : lead < 0 ? 'bad' : 'cool',
		detail: `${headline}. You: ${players[seat]!.points}, ${friend.name}: ${friend.points}`,
	};
}

/** While overtime could still find it, only its start is told. */
function bestMissLine({bestMiss}: Summary): string | undefined {
	return bestMiss && `Best miss: ${upper(bestMiss.shown).padEnd(bestMiss.length, '_')}, ${points(bestMiss.points)}`;
}

function Prompt({screen, ui}: Omit<ScreenProps<'result'>, 'define'>) {
	const {view, recorded} = ui.play!;
	if (recorded?.topTen?.saved === false) return <Tint tone="bad">✗ The top ten could not be saved.</Tint>;
	if (!isSigning(ui)) return <Gap />;
	const place = recorded!.topTen!.place!;
	const news = place === 0 ? 'a new high score!' : `${ordinal(place + 1)} in the top ten.`;
	const isWide = ui.window.columns >= 66;
	return (
		<Text bold wrap="truncate">
			<Tint tone="good">{isWide ? `${points(view.summary!.score)} is ${news} ` : `${capitalised(news)} `}</Tint>
			{isWide ? 'Enter your initials: ' : 'Initials: '}
			<TextField field={screen.field} placeholder={ui.settings.initials ?? undefined} />
		</Text>
	);
}

function Result({screen, ui}: ScreenProps<'result'>) {
	const {view, draft} = ui.play!;
	const {window} = ui;
	const summary = view.summary!;
	const frame = finaleFrame(ui.motion, ui.now);
	const {headline, tone, detail} = verdictOf(view, frame);
	const big = headlineIn(window, headline);
	// The detail, the best miss and the prompt have a row each.
	const room = bodyRows(window) - (big.scale > 0 ? big.rows : 0) - 3;
	const shape = rotate(view.board!, draft.quarterTurns);
	const size = dieSizeWithin(shape, {
		width: window.columns - (window.columns >= 70 ? 42 : 15),
		height: Math.min(room, 36),
	});
	const tray = trayExtent(shape, size);
	const side = {
		width: Math.min(FACTS_WIDTH.most, widthWithin(window, Infinity) - tray.width),
		height: Math.max(tray.height, Math.min(room, 19)),
	};
	return (
		<>
			{big.scale > 0 && <BigText text={headline} tone={tone} scale={big.scale} />}
			<Tint tone={big.scale > 0 ? undefined : tone} bold>
				{cut(fitting(window.columns, detail, detail.replace(' possible', '')), window.columns)}
			</Tint>
			<Box alignItems="center">
				<Grid
					board={view.board!}
					size={size}
					quarterTurns={draft.quarterTurns}
					path={summary.bestMiss?.path}
					cheered={view.ending === 'solved' ? frame : 0}
				/>
				<RoundFacts view={view} recorded={ui.play!.recorded} initials={initialsOn(screen, ui)} {...side} />
			</Box>
			<Tint tone="accent">
				{cut(bestMissLine(summary) ?? (summary.commonTotal > 0 ? 'No common word missed!' : ' '), window.columns)}
			</Tint>
			<Prompt screen={screen} ui={ui} />
		</>
	);
}

export const resultKind: ScreenKind<'result', OwnEvent<'sign' | 'keep' | 'answers'>> = {
	heading(_, ui) {
		const {ending, summary, rules} = viewIn(ui);
		const {found} = summary!;
		const best = found[0] ? [`best word ${upper(found[0].word)}`] : [];
		return [
			ending === 'choice' ? 'Round over' : endingText(say, {ending, rules}),
			plural(found.length, 'word'),
			...best,
		].join(' · ');
	},

	keys(_, ui) {
		const {view, recorded} = ui.play!;
		if (!recorded) return [];
		if (isSigning(ui))
			return [
				fieldKeys(),
				on('enter', 'save', own('sign')),
				on('escape', `keep ${initialsIn(ui.settings)}`, own('keep')),
			];
		return [
			view.kind.name === 'challenge'
				? on('enter', 'compare', own('answers'))
				: on(['enter', 'r'], 'review', own('answers')),
			view.phase === 'buzzed' && on('o', 'overtime', acting('overtime')),
			...afterGameKeys(ui),
			on('escape', 'menu', TO_MENU),
		];
	},

	focus: ({field}, ui) =>
		isSigning(ui) ? {field, accept: parseInitials, put: field => show(ui, {name: 'result', field})} : undefined,

	update(screen, ui, {name}) {
		if (name === 'answers')
			return viewIn(ui).phase === 'buzzed' ? act(ui, {type: 'finish'}) : open(ui, answersScreen(ui));
		const [signed] = show(withPlay(ui, {signed: true}), {name: 'result', field: EMPTY_FIELD});
		if (name === 'keep') return stay(signed);
		const initials = initialsOn(screen, ui);
		return andThen(remember(signed, {initials}), ui => [ui, [{type: 'sign', game: viewIn(ui).id, initials}]]);
	},

	Body: Result,
};

/** What a single round's result leads to, once its answers may be seen. */
export const answersScreen = (ui: UiState): Screen =>
	viewIn(ui).kind.name === 'challenge' ? revealScreen(viewIn(ui)) : reviewScreen(ui);
