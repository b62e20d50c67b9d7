import {resolve} from 'node:path';
import envPaths from 'env-paths';

/** Where all stored data lives. The default is conf's, worked out as conf does, so that conf need not load yet. */
export const homeFolder = (environment: NodeJS.ProcessEnv) =>
	environment.BOGGLE_HOME ? resolve(environment.BOGGLE_HOME) : envPaths('boggle-tui').config;

export const OWN_WORDS_FILE = 'words.json';
