import { byRank, SAVED_SCENES } from '../../src/formats/saved-scenes.ts';

/** The scenes among a browser's stored keys and values, as My scenes lists them. */
export const scenesStoredIn = (stored) =>
  byRank(
    new Map(
      Object.entries(stored).flatMap(([key, text]) =>
        key.includes(`:${SAVED_SCENES.prefix}`) ? [[key, SAVED_SCENES.read(text, key)]] : [],
      ),
    ),
  );
