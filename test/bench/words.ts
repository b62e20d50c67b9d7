import {boardShares} from '../dictionary/board-shares.ts';
import {report} from './measure.ts';

export function words() {
	const {boards, occurrences, common, defined} = boardShares();
	const share = value => `${(100 * value).toFixed(1)}%`;
	report(`${occurrences} words on ${boards} boards`, `${share(common)} common, ${share(defined)} defined`);
}
