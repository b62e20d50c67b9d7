// The leaders on the big screen: their standings as they move, and their podium.
import {Box, Text} from 'ink';
import {LIMITS} from '../../../core/game/rules.ts';
import {byTotal, fullTotal, placeOf, type View, winnersIn} from '../../../core/game/view.ts';
import {clamp, range} from '../../../core/numbers.ts';
import {nameOf, namesOf, winnerLine} from '../../text/game.ts';
import {awardLine} from '../../text/show.ts';
import {BigText, bigTextRows, Headline, inHalfBlocks, pixelsOf, scaleWithin} from '../widgets/BigText.tsx';
import {cut, fit, fitting, widthOf} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Gap, Tint} from '../widgets/Tint.tsx';
import {type Tone, useTheme} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

/** Of a large group, only so many are named. */
const LEADERS = 5;

type Props = {view: View; progress: number} & Extent;

const block = (width: number, rows: number) =>
	range(rows)
		.map(() => '█'.repeat(width))
		.join('\n');

export function MovingStandings({view, progress, width, height}: Props) {
	const say = useSay();
	const all = byTotal(view);
	const titleScale = scaleWithin(say.show.standings(), {width, height: height / 7});
	const room = height - Math.max(1, bigTextRows(titleScale)) - 2;
	const named = all.slice(0, Math.min(room, all.length > LIMITS.players.max ? LEADERS : all.length));
	const rows = named
		.map(player => {
			const gain = view.scores.at(-1)?.[player.seat] ?? 0;
			return {...player, gain, before: player.total - gain, shown: player.total - gain + Math.round(gain * progress)};
		})
		.sort((a, b) => b.shown - a.shown);
	const isLarge = room >= 4 * named.length && width >= 150;
	const gap = room >= 2 * named.length ? 1 : 0;
	const nameWidth = isLarge
		? Math.floor(width / 3)
		: Math.min(width >> 2, Math.max(...named.map(each => widthOf(nameOf(say, each)))));
	const [placeWidth, totalWidth] = isLarge ? [7, 28] : [3, 11];
	const barWidth = width - placeWidth - nameWidth - totalWidth - 1;
	const cells = (points: number) => Math.round(barWidth * Math.min(1, points / fullTotal(view)));
	const text = (value: string, columns: number, tone: Tone) => (
		<Headline text={value} tone={tone} width={columns} height={isLarge ? 3 : 0} />
	);
	return (
		<>
			<BigText text={say.show.standings()} tone="accent" scale={titleScale} />
			<Gap />
			{rows.map(row => (
				<Box key={row.seat} width={width} height={isLarge ? 3 : 1} marginBottom={gap} alignItems="center">
					<Box width={placeWidth}>
						{text(String(1 + rows.filter(({shown}) => shown > row.shown).length), placeWidth, 'muted')}
					</Box>
					<Box width={nameWidth + 1}>{text(nameOf(say, row), nameWidth, 'accent')}</Box>
					<Box width={barWidth}>
						<Tint tone="cool">{block(cells(row.before), isLarge ? 3 : 1)}</Tint>
						<Tint tone="good">{block(cells(row.shown) - cells(row.before), isLarge ? 3 : 1)}</Tint>
					</Box>
					<Box width={totalWidth - 6} justifyContent="flex-end">
						{text(String(row.shown), totalWidth - 6, 'accent')}
					</Box>
					<Tint tone="good">{fit(row.gain > 0 ? ` +${row.gain}` : '', 6)}</Tint>
				</Box>
			))}
			<Tint tone="muted">
				{all.length > named.length ? cut(say.show.ownPlace({count: all.length - named.length}), width) : ' '}
			</Tint>
		</>
	);
}

const STEPS = [
	{place: 2, share: 0.66, tone: 'cool'},
	{place: 1, share: 1, tone: 'accent'},
	{place: 3, share: 0.4, tone: 'warm'},
] as const;

/** The front of a podium's step, with a place written on it. */
function faceOf(place: string, step: Extent, isLarge: boolean): string[] {
	const scale = isLarge ? Math.min(2, scaleWithin(place, {...step, height: step.height - 2})) : 0;
	const lines = scale > 0 ? inHalfBlocks(pixelsOf(place.toLowerCase(), scale)) : [place];
	const top = (step.height - lines.length + 1) >> 1;
	return range(step.height).map(row => fit(lines[row - top] ?? '', step.width, 'centre'));
}

export function Podium({view, progress, width, height}: Props) {
	const say = useSay();
	const awards = (view.awards ?? []).slice(0, height - 8).map(award => awardLine(say, view, award));
	const headline = namesOf(say, winnersIn(view));
	const scale = scaleWithin(headline, {width, height: height / 6});
	const room = height - (scale > 0 ? bigTextRows(scale) + 2 : 0) - awards.length - 3;
	const isLarge = width >= 150 && room >= 16;
	const {unicode} = useTheme();
	const column = Math.min(Math.floor(width / 3) - 1, isLarge ? 56 : 24);
	const nameRows = isLarge ? 3 : 1;
	const tallest = clamp(room - nameRows - 1, 1, 20);
	return (
		<>
			{scale > 0 && (
				<Box marginBottom={1}>
					<BigText text={headline} tone="accent" scale={scale} />
				</Box>
			)}
			<Tint tone="accent" bold>{`★ ${cut(winnerLine(say, view), width - 4)} ★`}</Tint>
			<Box height={room + 1} columnGap={1} alignItems="flex-end">
				{STEPS.map(({place, share, tone}) => {
					const players = byTotal(view).filter(
						player => placeOf(view, player) === place && (player.total > 0 || place === 1),
					);
					const [first] = players;
					if (!first) return null;
					const names = cut(fitting(column, ...[3, 2, 1].map(most => namesOf(say, players, most))), column);
					const rows = Math.max(1, Math.round(tallest * share * progress));
					const face = faceOf(say.count.place({place}), {width: column, height: rows}, isLarge && unicode);
					return (
						<Box key={place} width={column} flexDirection="column" alignItems="center">
							<Headline text={names} tone={tone} width={column} height={nameRows} />
							<Text>{cut(say.count.points({count: first.total}), column)}</Text>
							<Tint tone={tone} bold inverse>
								{face.join('\n')}
							</Tint>
						</Box>
					);
				})}
			</Box>
			<Gap />
			{awards.map(line => (
				<Text key={line} bold>
					{cut(line, width)}
				</Text>
			))}
		</>
	);
}
