import {expect, it} from 'vitest';
import {isRude} from '../../source/storage/packs/rudeness.ts';
import {builtIn, languageOf, wordData} from '../support/words.ts';

it('lets in real names that merely hold a rude string, or are one', () => {
	const names =
		'Scunthorpe,Cassandra,Dickson,Hancock,Titus,Analía,Dick Smith,Sexton,Cummings,Penistone,Fanny,Shitij,Phuc,Fukuda,Dikshit,' +
		'Wang Wei,Cockburn,Matsushita,Ana L.,Nancy,Mick,Doğan,Ngọc Bích,Góra,Sam 2,李';
	expect(names.split(',').filter(name => isRude(name, builtIn))).toEqual([]);
});

it('finds a rude name in its usual disguises', () => {
	const names =
		'fuck,Fuckface,F u c k,fück,fvck,fuuuck,sh1t,Sh!thead,Big Dick,Dick Head,dickhead,a$$hole,BigPenis,penis123,xXcuntXx,N1gger,slut_queen';
	expect(names.split(',').filter(name => !isRude(name, builtIn))).toEqual([]);
});

it("goes by a game's own language too, with or without accents", () => {
	const spanish = wordData.words({language: languageOf('es')});
	const rudeIn = words => ['Cabrón', 'cabron', 'shit', 'López'].filter(name => isRude(name, words));
	expect([rudeIn(spanish), rudeIn(builtIn)]).toEqual([['Cabrón', 'cabron', 'shit'], ['shit']]);
});
