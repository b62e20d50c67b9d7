import {readFileSync} from 'node:fs';
import {networkWith} from '../../source/net/network.ts';
import {ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';
import {faultText} from '../../source/ui/text/faults.ts';
import {DIST} from './program.ts';

export const inEnglish = fault => faultText(ENGLISH_CATALOGUE, fault);

export const readPage = () => readFileSync(`${DIST}page.html`, 'utf8');

export const network = networkWith(inEnglish, readPage);
