import {Box, Text} from 'ink';
import type {Recorded} from '../../../client/records.ts';
import type {Summary} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {initialsIn} from '../../../core/profile/settings.ts';
import {parseInitials, signScore} from '../../../core/profile/top-ten.ts';
import {listed, plural, points, upper} from '../../text/phrases.ts';
import {commonShare, nextRankLine, targetsLine} from '../../text/review-text.ts';
import {tableTitle} from '../../text/score-text.ts';
import {acting, fieldKeys, on, TO_MENU} from '../bindings.ts';
import {wrapped} from '../columns.ts';
import {Bar} from '../components/Bar.tsx';
import {BigText} from '../components/BigText.tsx';
import {TextField} from '../components/TextField.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {TopTenTable} from '../components/TopTenTable.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {type Screen, type UiState, viewIn} from '../state.ts';
import {act, andThen, open, remember, show, stay, withPlay} from '../transitions.ts';
import {afterGameKeys} from './after-round.ts';
import {reviewScreen} from './review.tsx';

const SUMMARY_WIDTH = 32;
const TABLE_WIDTH = 44;

function raceLine({players, seat}: View): string | undefined {
	const friend = players.find(({kind}) => kind === 'recording');
	return friend && `You: ${players[seat]!.points}, ${friend.name}: ${friend.points}`;
}

/** How it went, without giving away any word that overtime could still find. */
function SummaryColumn({view, summary, streak}: {view: View; summary: Summary} & Pick<Recorded, 'streak'>) {
	const extras = [
		raceLine(view),
		summary.targetCount > 0 && targetsLine(summary),
		streak && `Daily streak: ${plural(streak.current, 'day')}`,
		summary.overtime.length > 0 && `Overtime: ${points(totalPoints(summary.overtime))}, apart`,
	];
	return (
		<Box flexDirection="column" alignItems="center" width={SUMMARY_WIDTH}>
			<BigText text={String(summary.score)} tone="accent" />
			<Gap />
			<Text>{`${points(summary.score)} of ${summary.possible} possible`}</Text>
			<Gap />
			<Text bold>{summary.rank}</Text>
			<Bar share={summary.commonFound / Math.max(1, summary.commonTotal)} width={SUMMARY_WIDTH - 6} tone="accent" />
			<Text>{commonShare(summary)}</Text>
			<Tint tone="muted">{nextRankLine(summary) ?? ' '}</Tint>
			<Gap />
			{summary.bonuses.length > 0 && (
				<Tint tone="warm">{wrapped(`★ Rare: ${listed(summary.bonuses)}`, SUMMARY_WIDTH, 2).join('\n')}</Tint>
			)}
			{extras.map(
				line =>
					line && (
						<Text key={line} bold>
							{line}
						</Text>
					),
			)}
		</Box>
	);
}

function isSigning({play}: UiState): boolean {
	const topTen = play!.recorded?.topTen;
	return topTen?.place !== undefined && topTen.saved && !play!.signed;
}

const initialsOn = ({field}: Screen<'result'>, ui: UiState) => field.text || initialsIn(ui.settings);

function Result({screen, ui}: ScreenProps<'result'>) {
	const {view, recorded} = ui.play!;
	const {topTen, streak} = recorded ?? {};
	const summary = view.summary!;
	const title = topTen ? tableTitle(topTen.key) : 'Top ten';
	return (
		<>
			<Box columnGap={2} alignItems="center">
				<SummaryColumn view={view} summary={summary} streak={streak} />
				<TopTenTable
					title={title}
					entries={topTen ? signScore([topTen], view.id, initialsOn(screen, ui))[0]!.entries : []}
					own={topTen?.place}
					width={Math.min(ui.window.columns - SUMMARY_WIDTH - 4, Math.max(TABLE_WIDTH, title.length + 6))}
				/>
			</Box>
			<Gap />
			{isSigning(ui) ? (
				<Text bold>
					<Tint tone="good">{`${points(summary.score)} is a new high score! `}</Tint>
					{'Enter your initials: '}
					<TextField field={screen.field} placeholder={ui.settings.initials ?? undefined} />
				</Text>
			) : (
				<Gap />
			)}
			{topTen?.saved === false ? <Tint tone="bad">✗ The top ten could not be saved.</Tint> : <Gap />}
		</>
	);
}

export const resultKind: ScreenKind<'result', OwnEvent<'sign' | 'keep' | 'answers'>> = {
	heading(_, ui) {
		const {ending, summary} = viewIn(ui);
		const {found} = summary!;
		const best = found[0] ? [`best word ${upper(found[0].word)}`] : [];
		return [ending === 'buzzer' ? "Time's up!" : 'Round over', plural(found.length, 'word'), ...best].join(' · ');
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
			on('enter', view.kind.name === 'challenge' ? 'compare' : 'review', own('answers')),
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
	viewIn(ui).kind.name === 'challenge' ? {name: 'reveal', top: 0} : reviewScreen(ui);
