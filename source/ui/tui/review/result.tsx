import {Box, Text} from 'ink';
import type {Recorded} from '../../../client/recorder.ts';
import {rotate} from '../../../core/board/board.ts';
import type {Summary} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {isSummedUp, playerIn, type SummedUpView} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {parOf} from '../../../core/opponents/par.ts';
import {initialsIn} from '../../../core/records/settings.ts';
import {MAX_INITIALS, parseInitials, signScore, TABLE_SIZE} from '../../../core/records/top-ten.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {listed} from '../../text/format.ts';
import {endingText, nameOf} from '../../text/game.ts';
import {commonShare, nextRankLine, parLine, targetsLine} from '../../text/review.ts';
import {friendlyTableTitle} from '../../text/top-ten.ts';
import {acting, fieldKeys, on, TO_MENU} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {FoundWords} from '../play/FoundWords.tsx';
import {finaleFrame, finaleTone} from '../play/motion.ts';
import {TopTenTable} from '../records/scores.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {playIn, topScreen, type UiState, viewAs, viewIn} from '../state.ts';
import {act, andThen, open, remember, show, stay, withPlay} from '../transitions.ts';
import {Bar} from '../widgets/Bar.tsx';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {cut, fitting, widthOf} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {TextField} from '../widgets/TextField.tsx';
import {Gap, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {dieSizeWithin, type Extent, trayExtent} from '../widgets/tray/geometry.ts';
import {afterGameKeys, allWordsKey, revealScreen} from './after-round.ts';
import {reviewScreen} from './review-keys.ts';

const MIN_WORD_ROWS = 5;
const FACTS_WIDTH = {least: 34, most: 64};

function factsOf(say: Catalogue, summary: Summary, {streak, rivalry}: Recorded = {}): {text: string; tone?: Tone}[] {
	const {targetCount, overtime, bonuses} = summary;
	const facts = [
		{text: rivalry && say.race.rivalry(rivalry), tone: 'accent' as const},
		{
			text: parLine(say, summary),
			tone: summary.marks && summary.score >= parOf(summary.marks) ? ('good' as const) : undefined,
		},
		{text: commonShare(say, summary)},
		{text: nextRankLine(say, summary), tone: 'muted' as const},
		{text: targetCount > 0 && targetsLine(say, summary)},
		{
			text: streak && say.statistics.dailyStreak({streak: say.count.days({count: streak.current})}),
			tone: 'good' as const,
		},
		{text: overtime.length > 0 && say.roundResult.overtime({points: totalPoints(overtime)})},
		{
			text: bonuses.length > 0 && `★ ${say.roundResult.rareWords({words: listed(say, bonuses)})}`,
			tone: 'grand' as const,
		},
	];
	return facts.flatMap(({text, tone}) => (text ? [{text, tone}] : []));
}

type Props = {ui: UiState; view: SummedUpView; initials: string} & Extent;

/** Beside the board after a single round: how it went, and its top ten with the initials so far. */
function RoundFacts({ui, view: {summary, id}, initials, width, height}: Props) {
	const {say} = ui;
	const {recorded} = playIn(ui);
	const topTen = recorded?.topTen;
	const room = inside(width);
	const share = summary.commonFound / Math.max(1, summary.commonTotal);
	if (width < FACTS_WIDTH.least) {
		const lines = [
			say.count.points({count: summary.score}),
			say.count.words({count: summary.found.length}),
			say.count.partOf({found: summary.commonFound, total: summary.commonTotal}),
			fitting(room, say.roundResult.commonWords(), say.roundResult.commonWordsShort()),
		];
		const place = topTen?.place !== undefined && say.count.place({place: topTen.place + 1});
		const notes = [
			summary.marks && say.coach.parShort({par: parOf(summary.marks)}),
			summary.targetCount > 0 &&
				say.roundResult.targetsShort({caught: summary.targetsCaught, count: summary.targetCount}),
			place && say.roundResult.place({place}),
			place && isUnranked(ui) && say.roundResult.unrankedMark(),
			recorded?.streak && say.roundResult.streakShort({count: recorded.streak.current}),
			summary.overtime.length > 0 && say.roundResult.overtimeShort({points: totalPoints(summary.overtime)}),
		].flatMap(note => note || []);
		// The points and words are also above the panel, so they give way to the notes.
		const shown = lines.slice(clamp(lines.length + notes.length + 3 - height, 0, 2));
		return (
			<Panel width={width} height={height}>
				<Text>{shown.map(line => cut(line, room)).join('\n')}</Text>
				<Bar share={share} width={room} tone="good" />
				{notes.slice(0, Math.max(0, height - 3 - shown.length)).map(note => (
					<Tint key={note} tone="accent">
						{cut(note, room)}
					</Tint>
				))}
			</Panel>
		);
	}
	const facts = factsOf(say, summary, recorded).slice(0, height - 3);
	const tableRows = Math.min(TABLE_SIZE, height - facts.length - 5);
	const factsHeight = tableRows > 0 ? height - tableRows - 2 : height;
	const wordRows = factsHeight - facts.length - 4;
	return (
		<Box flexDirection="column">
			<Panel title={say.roundResult.title()} width={width} height={factsHeight}>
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
					title={topTen ? friendlyTableTitle(say, topTen.key) : say.recordsScreen.tabs.scores()}
					entries={signScore(topTen ? [topTen] : [], id, initials).flatMap(({entries}) => entries)}
					own={topTen?.place}
					language={viewIn(ui).rules.language.id}
					width={width}
					rows={tableRows}
				/>
			)}
		</Box>
	);
}

/** The player's place in the top ten, from 0, while their initials are being asked for. */
const placeToSign = ({play}: UiState) =>
	play?.recorded?.topTen?.saved && !play.signed ? play.recorded.topTen.place : undefined;

const isUnranked = ({play}: UiState) => play?.recorded?.topTen?.key.kind === 'custom';

const isSigning = (ui: UiState) => placeToSign(ui) !== undefined;

const initialsOn = ({field}: Screen<'result'>, ui: UiState) => field.text || initialsIn(ui.settings);

const RACE_TONES = {won: 'good', drawn: 'cool', lost: 'bad'} as const;

/** What happened: a race won or lost, or else the rank. `details` are wordings, from the longest. */
function verdictOf(say: Catalogue, view: SummedUpView, frame: number) {
	const {roundResult: text} = say;
	const {score: points, possible} = view.summary;
	const {points: yours} = playerIn(view);
	const friend = view.players.find(({kind}) => kind === 'recording');
	if (friend?.points !== undefined && yours !== undefined) {
		const result = points === friend.points ? 'drawn' : points > friend.points ? 'won' : 'lost';
		const headline = text.race[result]();
		const scores = say.race.straight({name: nameOf(say, friend), yours, theirs: friend.points});
		return {headline, tone: RACE_TONES[result], details: [text.raceDetail({verdict: headline, scores})]};
	}
	if (view.ending === 'solved')
		return {headline: text.allFound(), tone: finaleTone(frame), details: [text.allFoundDetail({points})]};
	const rank = say.ranks[view.summary.rank]();
	const details = [text.rankDetail({rank, points, possible}), text.rankDetailShort({rank, points, possible})];
	return {headline: rank, tone: 'accent' as const, details};
}

/** The best word missed. While overtime could still find it, only its first letters are shown. */
function bestMissLine({roundResult, upper, spelled}: Catalogue, {bestMiss: miss, commonTotal}: Summary): string {
	if (!miss) return commonTotal > 0 ? roundResult.noMiss() : ' ';
	const word = miss.shown.length === miss.length ? spelled(miss.shown) : upper(miss.shown).padEnd(miss.length, '_');
	return roundResult.bestMiss({word, points: miss.points});
}

function InitialsPrompt({screen, ui, points}: Omit<ScreenProps<'result'>, 'define'> & {points: number}) {
	const {roundResult: text, count} = ui.say;
	if (playIn(ui).recorded?.topTen?.saved === false) return <Tint tone="bad">{`✗ ${text.notSaved()}`}</Tint>;
	const index = placeToSign(ui);
	if (index === undefined) return <Gap />;
	const place = count.place({place: index + 1});
	const [long, short] = isUnranked(ui)
		? [text.unranked({points, place}), text.unrankedShort({place})]
		: index === 0
			? [ui.say.topTen.highScore({points}), text.highScoreShort()]
			: [text.inTopTen({points, place}), text.inTopTenShort({place})];
	// Letters are not taken yet, so none are asked for.
	if (ui.guard)
		return (
			<Tint tone="good" bold>
				{cut(fitting(ui.window.columns, long, short), ui.window.columns)}
			</Tint>
		);
	// Room is kept for two spaces, the caret and initials of two columns each.
	const room = ui.window.columns - 3 - 2 * MAX_INITIALS;
	const isWide = ui.window.columns >= 66 && widthOf(long + text.askInitials()) <= room;
	const question = isWide ? text.askInitials() : text.askInitialsShort();
	return (
		<Text bold wrap="truncate">
			<Tint tone="good">{`${cut(isWide ? long : short, room - widthOf(question))} `}</Tint>
			{`${question} `}
			<TextField field={screen.field} placeholder={ui.settings.initials ?? undefined} />
		</Text>
	);
}

function Result({screen, ui}: ScreenProps<'result'>) {
	const {say, window} = ui;
	const view = viewAs(ui, isSummedUp);
	const {board, summary} = view;
	const {quarterTurns} = playIn(ui).draft;
	const frame = finaleFrame(ui.motion, ui.now);
	const {headline, tone, details} = verdictOf(say, view, frame);
	const big = headlineIn(window, headline);
	// The detail, the best miss and the prompt have a row each.
	const room = bodyRows(window) - (big.scale > 0 ? big.rows : 0) - 3;
	const shape = rotate(board, quarterTurns);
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
				{cut(fitting(window.columns, ...details), window.columns)}
			</Tint>
			<Box alignItems="center">
				<Grid
					board={board}
					size={size}
					quarterTurns={quarterTurns}
					path={summary.bestMiss?.path}
					cheered={view.ending === 'solved' ? frame : 0}
				/>
				<RoundFacts ui={ui} view={view} initials={initialsOn(screen, ui)} {...side} />
			</Box>
			<Tint tone="accent">{cut(bestMissLine(say, summary), window.columns)}</Tint>
			<InitialsPrompt screen={screen} ui={ui} points={summary.score} />
		</>
	);
}

/** The screen after a single round. */
export const resultKind: ScreenKind<'result', OwnEvent<'sign' | 'keep' | 'review' | 'compare'>> = {
	heading(_, ui) {
		const {say} = ui;
		const view = viewAs(ui, isSummedUp);
		const {found} = view.summary;
		const ending = view.ending === 'choice' ? say.roundResult.heading() : endingText(say, view);
		const best = found.slice(0, 1).map(({word}) => say.roundResult.bestWord({word: say.spelled(word)}));
		const parts = [ending, say.count.words({count: found.length})];
		return [[...parts, ...best].join(' · '), parts.join(' · ')];
	},

	keys(_, ui) {
		const {keys} = ui.say.roundResult;
		const {view, recorded} = playIn(ui);
		if (!recorded) return [];
		const initials = initialsIn(ui.settings);
		if (isSigning(ui))
			return [fieldKeys(), on('enter', keys.save(), own('sign')), on('escape', keys.keep({initials}), own('keep'))];
		return [
			on(['enter', 'r'], ui.say.keys.review(), own('review')),
			allWordsKey(ui, own('compare')),
			view.phase === 'buzzed' && on('o', keys.overtime(), acting('overtime')),
			...afterGameKeys(ui),
			on('escape', ui.say.keys.menu(), TO_MENU),
		];
	},

	focus: ({field}, ui) =>
		isSigning(ui) ? {field, accept: parseInitials, put: field => show(ui, {name: 'result', field})} : undefined,

	update(screen, ui, {name}) {
		if (name === 'review' || name === 'compare') {
			const [asked] = show(ui, {...screen, compares: name === 'compare'});
			return viewIn(ui).phase === 'buzzed' ? act(asked, {type: 'finish'}) : open(asked, answersScreen(asked));
		}
		const [signed] = show(withPlay(ui, {signed: true}), {name: 'result', field: EMPTY_FIELD});
		if (name === 'keep') return stay(signed);
		const initials = initialsOn(screen, ui);
		return andThen(remember(signed, {initials}), ui => [ui, [{type: 'sign', game: viewIn(ui).id, initials}]]);
	},

	Body: Result,
};

/** What a single round's result leads to, once its answers may be seen. */
export function answersScreen(ui: UiState): Screen {
	const result = topScreen(ui);
	return result?.name === 'result' && result.compares ? revealScreen(viewIn(ui)) : reviewScreen(ui);
}
