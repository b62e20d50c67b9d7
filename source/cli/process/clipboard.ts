/**
 * Puts text on the system's clipboard, for the many terminals that ignore OSC 52. Over SSH that would be the wrong
 * machine's. A system with no clipboard program is no failure, since the text is on the screen too.
 */
export async function copyToSystem(text: string): Promise<void> {
	if (process.env.SSH_CONNECTION || process.env.SSH_CLIENT || process.env.SSH_TTY) return;
	await (await import('tinyclip')).writeText(text).catch(() => {});
}
