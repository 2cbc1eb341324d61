import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { makeBackup } from '../../app/store/backup.ts';
import { takeCodes } from '../../app/store/classes.ts';
import { recordTrial } from '../../app/store/impact/trials.ts';
import { openFiles } from '../../app/store/open-files.ts';
import { retitleSheet } from '../../app/store/own-sheets.ts';
import { refreshSavedScenes, renameScene } from '../../app/store/saved-scenes.ts';
import { findCodes } from '../../src/formats/hand-in.ts';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf, sampleText } from '../support/sheets.ts';
import { notice, openWorksheet } from './kept.tsx';

const SAMPLE = sampleText('backup-format-2.json');
const restore = (text) => openFiles([new File([text], 'backup.json')]);
const storedWith = (prefix) =>
  Object.entries(localStorage).flatMap(([key, text]) =>
    key.startsWith(`sphere-collision:${prefix}`) ? JSON.parse(text) : [],
  );

/** What is restored is written again in the newest format. */
const withoutFormats = (text) => JSON.parse(text, (key, value) => (key === 'format' ? undefined : value));

test('the sample must always be restored whole, and a second time adds nothing', async () => {
  await restore(SAMPLE);
  expect(notice()).toBe(
    'Restored from the backup: 1 scene, 2 sheets, 3 pupils’ results, 2 trials, 1 set of answers, 2 lesson steps.',
  );
  expect(withoutFormats(makeBackup())).toEqual(withoutFormats(SAMPLE));
  await restore(SAMPLE);
  expect(notice()).toContain('already here');
  expect(withoutFormats(makeBackup())).toEqual(withoutFormats(SAMPLE));
});

test('it merges with what the browser has, and with what has changed since', async () => {
  for (const [key, text] of Object.entries(stored.storage)) localStorage.setItem(key, text);
  recordTrial();
  await restore(SAMPLE);
  expect([storedWith('sheet:').length, storedWith('trials')[0].trials.length]).toEqual([2, 3]);
  expect(storedWith('class:').map(({ codes }) => codes.length)).toEqual([2, 1]);
  renameScene(refreshSavedScenes()[0], 'Renamed');
  retitleSheet('mjl4a1b2c3d4', 'Changed');
  for (let times = 0; times < 2; times++) await restore(SAMPLE);
  expect(storedWith('scene:').map(({ name }) => name)).toEqual(['Renamed']);
  expect(storedWith('sheet:').map(({ title }) => title)).toEqual(['Changed', 'Première C', 'Première B']);
});

test.each([
  [SAMPLE.replace('SC1-X-Njht', 'SC1-X-Njhu'), '“class:k3x9q2ab” is damaged'],
  [SAMPLE.slice(0, -20), 'damaged at line'],
  [SAMPLE.replace('"lesson:5"', '"diary:5"'), '“diary:5” is damaged, or needs a newer version'],
  [SAMPLE.replace('"ux1":"7"', '"ux1":"seven"'), '“lesson:5” is damaged'],
  [JSON.stringify({ ...JSON.parse(SAMPLE), backup: [] }), '“backup” is missing or of the wrong kind'],
  [SAMPLE.replace('"codes":[', `"codes":[${'"",'.repeat(20_001)}`), 'A backup holds at most'],
])('a bad backup is refused whole, by its cause (%#)', async (text, message) => {
  await restore(text);
  expect([notice(), localStorage.length]).toEqual([expect.stringContaining(message), 0]);
});

test('Results says that they are only in this browser, from each new code until the next backup', async () => {
  await restore(SAMPLE);
  openWorksheet('#own=mjl4a1b2c3d4&class=1');
  const isWarned = () => screen.queryByText(/exist only in this browser/) !== null;
  expect(isWarned()).toBe(false);
  act(() => takeCodes([{ codes: findCodes(codeOf('Ana', [])) }]));
  expect(isWarned()).toBe(true);
  act(() => void makeBackup());
  expect(isWarned()).toBe(false);
});

test('with no sheets, the page says how to bring them from another address', async () => {
  openWorksheet('#page=worksheet');
  screen.getByText(/apart for each address/);
  await act(() => restore(SAMPLE));
  expect(screen.queryByText(/apart for each address/)).toBeNull();
});
