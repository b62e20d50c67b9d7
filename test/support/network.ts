import {pagesIn} from '../../source/cli/page.ts';
import {networkWith} from '../../source/net/network.ts';
import {ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';
import {faultText} from '../../source/ui/text/faults.ts';
import {DIST} from './program.ts';

export const inEnglish = fault => faultText(ENGLISH_CATALOGUE, fault);

const pages = pagesIn(DIST);
export const readPage = (locales = []) => pages(locales);

export const network = networkWith(inEnglish, readPage);
