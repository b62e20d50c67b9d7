import {networkWith} from '../../source/net/network.ts';
import {ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';
import {faultText} from '../../source/ui/text/faults.ts';

export const inEnglish = fault => faultText(ENGLISH_CATALOGUE, fault);

export const network = networkWith(inEnglish);
