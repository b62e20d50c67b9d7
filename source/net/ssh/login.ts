import type {AuthContext, Connection} from 'ssh2';

/**
 * The user name is the secret, and nothing else is asked. `judge` gives the words of a refusal, which `ssh` prints only
 * as the instructions to a keyboard-interactive login, so one is held that has no questions.
 */
export function logIn(
	client: Connection,
	judge: (user: string) => Promise<string | undefined>,
	onError: () => void,
): void {
	let verdict: Promise<string | undefined> | undefined;
	let told = false;

	async function answer(attempt: AuthContext): Promise<void> {
		verdict ??= judge(attempt.username);
		const refusal = await verdict;
		if (refusal === undefined) attempt.accept();
		else if (told) client.end();
		else if (attempt.method !== 'keyboard-interactive') attempt.reject(['keyboard-interactive']);
		else {
			told = true;
			attempt.prompt([], '', refusal, () => attempt.reject([]));
		}
	}
	client.on('authentication', attempt => answer(attempt).catch(onError));
}
