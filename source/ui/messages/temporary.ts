export {ENGLISH_CATALOGUE as say} from './catalogue.ts';
