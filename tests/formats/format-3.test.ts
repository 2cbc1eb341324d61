import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSettings, readSceneFile } from '../../src/formats/scene-file.ts';
import { impactAnswers } from '../../src/impact/answers.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { LOCALES } from '../../src/locales.ts';

test('a scene file of format 3 opens whole', () => {
  const { value } = readSceneFile(readFileSync('tests/samples/scenes-format-3.json'));
  const [chase, pendulum, ferry] = value.map(({ settings }) => openSettings(settings).value.view);
  const answersOf = ({ scene }) =>
    impactAnswers(revealImpact(shownImpact(scene), { level: 3 }), LOCALES.en).map(({ data }) => data);
  expect(chase.display).toMatchObject({ tried: 'e:1/3', panel: 'graphs', up: 'energy.lost' });
  expect(answersOf(chase)).toEqual([{ range: '[0,0.6)' }]);
  expect(answersOf(pendulum)).toEqual([{ value: 280 }, { value: 0.995 }]);
  expect([ferry.scene.helm.courses.length, ferry.scene.values.clock.text]).toEqual([1, '14:00']);
});
