import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import {triesText} from '../text/clock-text.ts';
import {clockFace, listed, points} from '../text/phrases.ts';

export const foundSoFar = ({words}: View) =>
	words.length > 0 ? `Found so far, for ${points(totalPoints(words))}: ${listed(words)}` : undefined;

export const timeLeft = (view: View) =>
	view.remaining ? `Time left: ${clockFace(view.remaining)}` : view.triesLeft ? `${triesText(view)}.` : undefined;

export const QUESTIONS_LINE = '/help lists more commands, for playing by ear and for after the round.';
