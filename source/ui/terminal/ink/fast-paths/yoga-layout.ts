import {loadYoga} from 'yoga-layout/load';

// The bundle gives Ink this in place of yoga-layout, which would hold everything up until its WebAssembly is compiled.

const Yoga = {};

/** Resolves when Yoga is ready. Nothing may be rendered before then. */
export const yogaLoaded = loadYoga().then(loaded => Object.assign(Yoga, loaded));

export default Yoga;
