import {bundle} from './bundle.ts';
import {warmUp} from './warm-up.ts';

await bundle();
await import('../../dictionary/tools/pack.ts');
warmUp();
