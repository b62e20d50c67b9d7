import {join, resolve} from 'node:path';
import envPaths from 'env-paths';

/** Where all stored data lives. The default is conf's, worked out as conf does, so that conf need not load yet. */
export const homeFolder = (environment: NodeJS.ProcessEnv) =>
	environment.BOGGLE_HOME ? resolve(environment.BOGGLE_HOME) : envPaths('boggle-tui').config;

/** Where files that only make the game quicker are kept. They can be deleted at any time. */
export const cacheFolder = (environment: NodeJS.ProcessEnv) =>
	environment.BOGGLE_HOME ? join(homeFolder(environment), 'cache') : envPaths('boggle-tui').cache;

/** One language's file of a kind. English had its files before there were other languages. */
export const pathIn = (home: string, name: string, language: string) =>
	join(home, `${name}${language === 'en' ? '' : `-${language}`}.json`);

export const ownWordsPath = (home: string, language: string) => pathIn(home, 'words', language);
