/** These stand in for what is random in ids, tokens and seeds. */
export const counters = {ids: 0, secrets: 0};

/** Files share a worker, and what one is dealt must not depend on which ran before it. */
export const restartCounters = () => Object.assign(counters, {ids: 0, secrets: 0});
