import { runnerImport } from 'vite';

/** Imports a TypeScript file. */
export const load = async (path) => (await runnerImport(path, { configFile: false })).module;
