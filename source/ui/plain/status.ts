import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import {clockFace, listed, points} from '../text/phrases.ts';

export const foundSoFar = ({words}: View) =>
	words.length > 0 ? `Found so far, for ${points(totalPoints(words))}: ${listed(words)}` : undefined;

export const timeLeft = ({remaining}: View) => (remaining ? `Time left: ${clockFace(remaining)}` : undefined);

export const QUESTIONS_LINE = '/help lists more commands, for playing by ear and for after the round.';
