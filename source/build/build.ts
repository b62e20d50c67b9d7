import {bundle} from './bundle.ts';
import {rehearse} from './rehearsal.ts';

await bundle();
await import('../../dictionary/pack.ts');
rehearse();
