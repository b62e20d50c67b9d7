import type {Environment} from '../host/environment.ts';
import type {Store} from '../host/store.ts';
import {Launcher, type Links} from './launcher.ts';
import {Profile} from './profile.ts';

/** The player's side of the game, which both front ends work through. */
export type Client = {store: Store; environment: Environment; profile: Profile; launcher: Launcher};

export async function openClient(store: Store, environment: Environment, links: Links = {}): Promise<Client> {
	const profile = await Profile.open(store, environment);
	return {store, environment, profile, launcher: new Launcher(store, environment, profile, links)};
}
