// The bundle has this in place of signal-exit and when-exit, which Ink, conf and the lock would bring. Their signal
// handlers undo writes and end the process by themselves, and exit.ts must be the only way out.
module.exports = () => () => {};
