/** Loading it takes a few milliseconds, which a game in English need not wait for. */
export const zlib = () => process.getBuiltinModule('node:zlib');
