// Everyone's words in each round of a past match, refused ones too.
import type {GameRecord} from '../../../core/records/history.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {pastGameTitle} from '../../text/records.ts';
import {playersLines} from '../../text/show.ts';
import {doing, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {TextPage, textPageKeys} from '../widgets/TextPage.tsx';

const textOf = (say: Catalogue, {results = [], language}: GameRecord) =>
	results
		.flatMap((round, index) => [
			' ',
			say.results.round({...round, round: index + 1}),
			...playersLines(say, round, language),
		])
		.slice(1);

export const pastResultsKind: ScreenKind<'past-results'> = {
	heading: ({record}, {say}) => pastGameTitle(say, record),
	keys: ({record, top}, ui) => [
		on('d', ui.say.show.keys.save(), doing({type: 'save-results', id: record.id})),
		...textPageKeys(ui, textOf(ui.say, record), top),
	],
	Body: ({screen: {record, top}, ui}) => (
		<TextPage ui={ui} title={ui.say.results.title()} text={textOf(ui.say, record)} top={top} />
	),
};
