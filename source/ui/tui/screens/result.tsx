import {Box, Text} from 'ink';
import type {Recorded} from '../../../client/records.ts';
import type {Review} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {parseInitials, signScore} from '../../../core/profile/top-ten.ts';
import {listed, plural, points, upper} from '../../text/phrases.ts';
import {commonShare, dailyShare, nextRankLine, targetsCaught} from '../../text/review-text.ts';
import {tableTitle} from '../../text/score-text.ts';
import {type Bindings, fieldKeys, on} from '../bindings.ts';
import {wrapped} from '../columns.ts';
import {Bar} from '../components/Bar.tsx';
import {BigText} from '../components/BigText.tsx';
import {Field} from '../components/Field.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {TopTenTable} from '../components/TopTenTable.tsx';
import type {Screen} from '../controller.ts';
import type {Sitting} from '../sitting.ts';
import {challengeKey, playAgain} from './after-round.ts';
import {showMenu} from './menu.tsx';
import {cornerOf} from './play.tsx';
import {revealScreen} from './reveal.tsx';
import {reviewScreen} from './review.tsx';
import {shareScreen} from './share.tsx';

const SUMMARY_WIDTH = 32;
const TABLE_WIDTH = 44;

function raceLine({players, seat}: View): string | undefined {
	const friend = players.find(({kind}) => kind === 'recording');
	return friend && `You: ${players[seat]!.points}, ${friend.name}: ${friend.points}`;
}

/** How it went, without giving away any word that overtime could still find. */
function Summary({view, review, streak}: {view: View; review: Review} & Pick<Recorded, 'streak'>) {
	const extras = [
		raceLine(view),
		review.targets.length > 0 && targetsCaught(review),
		streak && `Daily streak: ${plural(streak.current, 'day')}`,
		review.overtime.length > 0 && `Overtime: ${points(totalPoints(review.overtime))}, apart`,
	];
	return (
		<Box flexDirection="column" alignItems="center" width={SUMMARY_WIDTH}>
			<BigText text={String(review.score)} tone="accent" />
			<Gap />
			<Text>{`${points(review.score)} of ${review.possible} possible`}</Text>
			<Gap />
			<Text bold>{review.rank}</Text>
			<Bar share={review.commonFound / Math.max(1, review.commonTotal)} width={SUMMARY_WIDTH - 6} tone="accent" />
			<Text>{commonShare(review)}</Text>
			<Tint tone="muted">{nextRankLine(review) ?? ' '}</Tint>
			<Gap />
			{review.bonuses.length > 0 && (
				<Tint tone="warm">{wrapped(`★ Rare: ${listed(review.bonuses)}`, SUMMARY_WIDTH, 2).join('\n')}</Tint>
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

function onwardKeys(sitting: Sitting, share: string[] | undefined): Bindings {
	const {app, session} = sitting;
	const racing = session.view.occasion.kind === 'challenge';
	const openAnswers = () => {
		session.dispatch({type: 'finish'});
		app.show(racing ? revealScreen(sitting) : reviewScreen(sitting));
	};
	return [
		on('enter', racing ? 'compare' : 'review', openAnswers),
		session.view.phase === 'buzzed' && on('o', 'overtime', () => session.dispatch({type: 'overtime'})),
		on('n', 'new', () => playAgain(sitting)),
		share && on('s', 'share', () => app.show(shareScreen(app, "Today's result, with no spoilers.", share))),
		challengeKey(sitting),
		on('escape', 'menu', () => showMenu(app)),
	];
}

function resultScreen(sitting: Sitting, review: Review, recorded: Recorded | undefined, typed = ''): Screen {
	const {app, session} = sitting;
	const {topTen, streak} = recorded ?? {};
	const signing = topTen?.place !== undefined && topTen.saved && !sitting.signed;
	const initials = typed || app.lobby.initials;
	const show = (text: string) => app.show(resultScreen(sitting, review, recorded, text));
	const finishSigning = () => {
		sitting.signed = true;
		show('');
	};
	const sign = () => {
		app.lobby.sign(session, initials);
		finishSigning();
	};
	const [best] = review.found;

	return {
		heading: () =>
			[
				session.view.phase === 'buzzed' ? "Time's up!" : 'Round over',
				plural(review.found.length, 'word'),
				...(best ? [`best word ${upper(best.word)}`] : []),
			].join(' · '),
		corner: () => cornerOf(session.view),
		keys() {
			if (!recorded) return [];
			if (!signing) return onwardKeys(sitting, dailyShare(session.view, review, streak));
			return [
				fieldKeys(typed, parseInitials, show),
				on('enter', 'save', sign),
				on('escape', `keep ${app.lobby.initials}`, finishSigning),
			];
		},
		body: () => (
			<>
				<Box columnGap={2} alignItems="center">
					<Summary view={session.view} review={review} streak={streak} />
					<TopTenTable
						title={topTen ? tableTitle(topTen.key) : 'Top ten'}
						entries={topTen ? signScore([topTen], session.id, initials)[0]!.entries : []}
						own={topTen?.place}
						width={Math.min(
							app.window.columns - SUMMARY_WIDTH - 4,
							Math.max(TABLE_WIDTH, (topTen ? tableTitle(topTen.key).length : 0) + 6),
						)}
					/>
				</Box>
				<Gap />
				{signing ? (
					<Text bold>
						<Tint tone="good">{`${points(review.score)} is a new high score! `}</Tint>
						{'Enter your initials: '}
						<Field value={typed} placeholder={app.lobby.settings.initials ?? undefined} />
					</Text>
				) : (
					<Gap />
				)}
				{topTen?.saved === false ? <Tint tone="bad">✗ The top ten could not be saved.</Tint> : <Gap />}
			</>
		),
	};
}

/** Shows the score at once, and the top ten as soon as it is written. */
export async function showResult(sitting: Sitting): Promise<void> {
	const {app, session} = sitting;
	const review = session.review();
	const farewell = (recorded?: Recorded) => () => [
		...(dailyShare(session.view, review, recorded?.streak) ?? []),
		`Challenge code: ${session.challengeCode()}`,
	];
	app.farewell = farewell();
	app.show(resultScreen(sitting, review, undefined));
	const recorded = await session.recorded;
	app.farewell = farewell(recorded);
	app.show(resultScreen(sitting, review, recorded));
}
