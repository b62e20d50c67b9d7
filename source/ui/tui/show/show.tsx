// The reveal as a show, on the big screen: a round's best words on the board, the standings, and at the end the podium.

import {Box, Text} from 'ink';
import {findPath} from '../../../core/board/trace.ts';
import type {Highlight} from '../../../core/game/highlights.ts';
import {printable} from '../../../core/game/players.ts';
import {isRevealed, playerIn, playingIn, type RevealedView} from '../../../core/game/view.ts';
import {range} from '../../../core/numbers.ts';
import {nameOf} from '../../text/game.ts';
import {explanationOf} from '../../text/review.ts';
import {listResultLine} from '../../text/word-list.ts';
import {on, opening, sideKeys} from '../bindings.ts';
import {exitKey, leaveKey} from '../play/pause.tsx';
import {afterGameKeys, allWordsKey, revealScreen} from '../review/after-round.ts';
import {reviewScreen} from '../review/review-keys.ts';
import {rulingKeys} from '../room/rulings.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {viewAs, viewIn} from '../state.ts';
import {show} from '../transitions.ts';
import {BigText, Headline, scaleWithin} from '../widgets/BigText.tsx';
import {cut} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {useSay} from '../widgets/say.ts';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, type Extent, trayExtent} from '../widgets/tray/geometry.ts';
import {MovingStandings, Podium} from './Leaders.tsx';
import {progressOf, runShow, stepOn} from './steps.ts';

const TONES = {popular: 'cool', alone: 'good', missed: 'warm'} as const;

/** One word: in large letters, traced on the board, and beside that who found it or what it means. */
function ShownWord({
	view,
	highlight,
	progress,
	width,
	height,
}: {view: RevealedView; highlight: Highlight; progress: number} & Extent) {
	const say = useSay();
	const {kind, word, points, finders, definition} = highlight;
	const tone = TONES[kind];
	const wordRows = Math.max(1, Math.floor(height / 6));
	const scaleOf = (text: string) => scaleWithin(text, {width, height: wordRows});
	// The big letters lack some accents, and from the back of a room their size matters more.
	const shown = scaleOf(say.spelled(word)) === 0 && scaleOf(word) > 0 ? word : say.spelled(word);
	const scale = scaleOf(shown);
	const size = dieSizeWithin(view.shape, {width: width / 2, height: height - wordRows - 1});
	const tray = trayExtent(view.shape, size);
	const beside = Math.min(width - tray.width - 2, 104);
	const caption = say.show[kind]();
	const path = findPath(view.board, word) ?? [];
	const name = kind === 'alone' ? nameOf(say, playerIn(view, finders[0])) : undefined;
	const played = playingIn(view).length;
	const headline = name ?? (kind === 'popular' ? say.count.partOf({found: finders.length, total: played}) : undefined);
	return (
		<>
			<Box height={wordRows + (height > tray.height + wordRows ? 1 : 0)}>
				<BigText text={scale > 0 ? shown : cut(shown, width)} tone={tone} scale={scale} />
			</Box>
			<Box columnGap={2} alignItems="center">
				<Grid board={view.board} size={size} path={path.slice(0, Math.ceil(path.length * progress))} />
				<Box width={beside} flexDirection="column" alignItems="center">
					{scaleWithin(caption, {width: beside, height: tray.height / 8}) > 0 ? (
						<BigText text={caption} tone={tone} />
					) : (
						<Paragraph text={caption} width={beside} rows={2} tone={tone} bold />
					)}
					<Gap />
					{headline && <Headline text={headline} tone="accent" width={beside} height={tray.height / 4} />}
					{definition && (
						<Paragraph
							text={explanationOf(say, word, definition)}
							width={Math.min(beside, 60)}
							rows={Math.min(6, tray.height - 5)}
							bold
						/>
					)}
					<Gap />
					<Text>
						{cut(
							`${say.spelled(word)}: ${finders.length > 1 && view.rules.shared === 'cancel' ? say.show.cancelled() : say.count.points({count: points})}`,
							beside,
						)}
					</Text>
				</Box>
			</Box>
		</>
	);
}

/** This board's words of the teacher's list, each with how many found it. */
function ShownList({view, width, height}: {view: RevealedView} & Extent) {
	const say = useSay();
	const words = (view.list?.words ?? []).toSorted((a, b) => a.finders - b.finders).slice(0, height - 4);
	const each = Math.floor((height - 4) / words.length);
	const largest = Math.min(2, ...words.map(({word}) => scaleWithin(word, {width: width / 2, height: each - 1})));
	return (
		<>
			<Paragraph text={listResultLine(say, view) ?? ''} width={width} rows={2} tone="accent" bold />
			<Gap />
			{words.map(({word, text, finders}) => (
				<Box key={word} marginBottom={each > 1 ? 1 : 0} alignItems="center" columnGap={2}>
					<Box width={width >> 1} justifyContent="flex-end">
						<Headline
							text={say.upper(
								largest > 0 && scaleWithin(text, {width: width / 2, height: each}) === 0 ? word : printable(text),
							)}
							tone={finders > 0 ? 'good' : 'warm'}
							width={width >> 1}
							height={each}
							largest={largest}
						/>
					</Box>
					<Box width={(width >> 1) - 2}>
						<Text bold>
							{cut(finders > 0 ? say.results.foundBy({count: finders}) : say.show.missed(), (width >> 1) - 2)}
						</Text>
					</Box>
				</Box>
			))}
		</>
	);
}

function Show({screen, ui}: ScreenProps<'show'>) {
	const view = viewAs(ui, isRevealed);
	const {step, index, count} = stepOn(screen, view);
	const props = {
		view,
		progress: progressOf(screen, ui),
		width: widthWithin(ui.window, 190),
		height: ui.window.rows - 3,
	};
	return (
		<>
			<Box height={props.height} flexDirection="column" justifyContent="center">
				<Box flexDirection="column" alignItems="center" flexShrink={0}>
					{step.kind === 'standings' && <MovingStandings {...props} />}
					{step.kind === 'podium' && <Podium {...props} />}
					{step.kind === 'list' && <ShownList {...props} />}
					{'word' in step && <ShownWord highlight={step} {...props} />}
				</Box>
			</Box>
			<Tint tone="muted">
				{range(count)
					.map(each => (each === index ? '●' : '·'))
					.join(' ')}
			</Tint>
		</>
	);
}

export const showKind: ScreenKind<'show', OwnEvent<'step', {by: 1 | -1}>> = {
	header: () => 'one-row',
	heading: () => '',
	keys(screen, ui) {
		const view = viewIn(ui);
		const {index, isLast} = stepOn(screen, view);
		const hasWaiting = ui.room?.view.controls?.disputed?.some(({ruling}) => !ruling) && view.winner === undefined;
		const stepping = (by: 1 | -1) => ({...own('step'), by});
		return [
			!isLast && on(['enter', ' '], ui.say.show.keys.next(), stepping(1)),
			...afterGameKeys(ui).slice(0, 1),
			allWordsKey(ui, opening(revealScreen(view))),
			...(hasWaiting ? rulingKeys(ui) : []),
			...afterGameKeys(ui).slice(1),
			...(hasWaiting ? [] : rulingKeys(ui)),
			on('r', ui.say.keys.review(), opening(reviewScreen(ui))),
			{...sideKeys(undefined, stepping), footer: index > 0 ? ['←', ui.say.show.keys.previous()] : undefined},
			view.phase === 'finished' ? exitKey(ui) : leaveKey(ui),
		];
	},
	update(screen, ui, {by}) {
		const {index, count} = stepOn(screen, viewIn(ui));
		const step = index + by;
		if (step < 0 || step >= count) return [ui, []];
		return runShow(show(ui, {...screen, step, since: ui.now, isHeld: screen.isHeld || by < 0})[0]);
	},
	Body: Show,
};
