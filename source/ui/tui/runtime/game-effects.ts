import type {GameConnection} from '../../../client/recorder.ts';
import type {Environment} from '../../../host/environment.ts';
import type {Effect, TimerName, UntimedEvent} from '../events.ts';

/** What the interface can ask of the terminal that it runs in. */
export type TerminalActions = {
	quit(): void;
	suspend(): void;
	copy(text: string): void;
	bell(): void;
	crash(error: unknown): void;
};

/** Carries out the effects that touch only the game, the clock and the terminal, and lets the rest go by. */
export function gameEffects({after}: Environment, terminal: TerminalActions, dispatch: (event: UntimedEvent) => void) {
	const timers = new Map<TimerName, () => void>();
	let game: {connection: GameConnection; unsubscribe(): void} | undefined;

	return {
		connect(connection: GameConnection): void {
			dispatch({type: 'connected'});
			game = {connection, unsubscribe: connection.subscribe(message => dispatch({type: 'heard', message}))};
		},

		/** Stops following the game, and says whether there was one. */
		disconnect(): boolean {
			const left = game;
			game = undefined;
			left?.unsubscribe();
			return left !== undefined;
		},

		cancelTimers(): void {
			for (const cancel of timers.values()) cancel();
		},

		perform(effect: Effect): void {
			if (effect.type === 'send') game?.connection.send(effect.message);
			else if (effect.type === 'timer') {
				timers.get(effect.name)?.();
				timers.set(
					effect.name,
					after(effect.delay, () => dispatch({type: 'timer', name: effect.name})),
				);
			} else if (effect.type === 'copy') terminal.copy(effect.text);
			else if (effect.type === 'bell' || effect.type === 'quit' || effect.type === 'suspend') terminal[effect.type]();
		},
	};
}
