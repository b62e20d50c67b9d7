/** Bad input is an answer, not an exception: the fault is data that a front end puts into words. */
export type Result<Value, Fault> = {ok: true; value: Value} | {ok: false; fault: Fault};

export const succeed = <Value>(value: Value) => ({ok: true, value}) as const;
export const fail = <const Fault>(fault: Fault) => ({ok: false, fault}) as const;
