import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveScene } from '../../src/explore/solution.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';
import { TRIALS, trialsAsCsv } from '../../src/formats/trials.ts';
import { impactOfBounce } from '../../src/handover/bounce-to-impact.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { withPolar } from '../../src/impact/edits.ts';
import { impactFrom, impactValues } from '../../src/impact/keys.ts';
import { OPENING_IMPACT } from '../../src/impact/scene.ts';
import { tabulateTrials } from '../../src/impact/trials.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import { forwardImpacts, keysOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8').replaceAll('\r\n', '\n');
const quantitiesOf = (scene) => shownImpact(scene).solution.quantities;

test('the sample file must always open, and is written as it was', () => {
  const text = sample('impacts-format-2.json');
  const scenes = readSceneFile(Buffer.from(text)).value;
  const [chain, oblique] = scenes.map(({ settings }) => openSettings(settings).value);
  expect([chain.unknownKeys, oblique.unknownKeys]).toEqual([[], []]);
  expect(quantitiesOf(chain.view.scene)['v1.x'].toNumber()).toBe(-0.244);
  expect(chain.view).toMatchObject({
    time: 'impact',
    reveal: 2,
    display: { panel: 'graphs', plot: 'energy', fromCentre: true },
  });
  expect(quantitiesOf(oblique.view.scene)['v1.y'].toNumber()).toBe(-18);
  expect(JSON.parse(writeSceneFile(scenes))).toEqual(JSON.parse(text));
});

test('the sample table of trials must always open; a newer one is refused whole', () => {
  const text = sample('trials-format-2.json');
  expect(JSON.parse(TRIALS.write(TRIALS.read(text)))).toEqual(JSON.parse(text));
  expect(TRIALS.read(text.replace('"format": 2', '"format": 3'))).toBeNull();
  expect(trialsAsCsv(tabulateTrials(TRIALS.read(text), LOCALES.en), LOCALES.en)).toContain(
    '\r\n2,2,1,0.333333333333333,6,-3,2,5,',
  );
});

test('CSV escapes a formula, and not a negative number', () => {
  const [column] = tabulateTrials([impactFrom(keysOf('with=wall&ux1=-2&e=1'))], LOCALES.en).filter(
    ({ id }) => id === 'u1.x',
  );
  expect(trialsAsCsv([{ ...column, title: '=1+1' }], LOCALES.en)).toBe('\ufeffTrial,"\'=1+1"\r\n1,-2\r\n');
});

test('a link reads back as itself, by components and by speed and angle', () => {
  holds(
    fc.tuple(forwardImpacts(true), fc.boolean()),
    ([keys, isPolar]) => {
      const opened = readLink('#page=impact', 'en').value;
      const scene = withPolar(impactFrom(keys), isPolar);
      const back = readLink(writeLink({ ...opened, view: { ...opened.view, scene } }), 'fr').value.view.scene;
      expect(impactValues(back)).toEqual(impactValues(scene));
      expect(quantitiesOf(back)['v1.y'].compare(quantitiesOf(impactFrom(keys))['v1.y'])).toBe(0);
    },
    40,
  );
});

test('a bare link opens the opening impact, and a blank table stays blank', () => {
  const opened = readLink('#page=impact&lang=fr', 'en').value;
  expect(impactValues(opened.view.scene)).toEqual(impactValues(OPENING_IMPACT));
  const blank = { ...OPENING_IMPACT, setups: [{ ...OPENING_IMPACT.setups[0], givens: {} }] };
  expect(impactFrom(impactValues(blank)).setups[0].givens).toEqual({});
});

test.each([
  ['e=1.5', 'e is “1.5”. It must be from 0 to 1.'],
  ['m1=-2', 'm1 is “-2”. It must be from'],
  ['lasts=3J', 'a time is wanted'],
  ['ux1=(1,2,3)', 'two coordinates'],
  ['with=partner', 'one of: sphere, wall'],
  ['m1=1&shown=2', 'shown is'],
])('%s is refused by name', (keys, words) => {
  expect(describeRefusal(readLink(`#page=impact&${keys}`, 'en').refusal, LOCALES.en)).toContain(words);
});

test('a bounce from Explore has the same velocities here', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const links = fc
    .tuple(
      whole(6, 14),
      whole(-2, 2),
      whole(-3, 3),
      whole(-3, 0),
      whole(1, 5),
      whole(0, 10),
      fc.constantFrom('impulse', 'mirror'),
    )
    .map(
      ([vx, vy, y, vx2, m, e, model]) =>
        `#vx1=${vx}&vy1=${vy}&r1=2&r2=2&x2=7&y2=${y}&m2=${m}&e=${e}/10&model=${model}&vx2=${model === 'mirror' ? 0 : vx2}`,
    );
  const solutions = links.map((link) => solveScene(readLink(link, 'en').value.view.scene));
  holds(
    solutions.filter(({ outcome }) => outcome === 'hit'),
    (solution) => {
      const found = quantitiesOf(impactFrom(impactValues(impactOfBounce(solution))));
      const [first] = solution.impact.velocities;
      expect([found['v1.x'].compare(first.x), found['v1.y'].compare(first.y)]).toEqual([0, 0]);
    },
    60,
  );
});
