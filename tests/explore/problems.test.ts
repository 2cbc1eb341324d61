import { expect, test } from 'vitest';
import published from '../samples/problems.json';
import { revealedOf, sceneAt } from '../support/views.ts';
import { resultsOf, sentencesOf, textsAbout } from '../support/working.ts';

const POINTS = 'r1=0&r2=0&duration=any';

/** Null stands for a result that must not be shown. */
function expectResults(link, expected) {
  const shown = Object.assign({}, ...resultsOf(revealedOf(sceneAt(`#${link}`))).map(({ values }) => values));
  for (const [name, value] of Object.entries(expected))
    expect(shown[name], name).toEqual(value === null ? undefined : expect.closeTo(value, 9));
}

test.each(published.filter(({ link }) => !link.includes('page=')))('$about', ({ link, expected }) => {
  expectResults(link, expected);
});

test.each([
  // d = (−5, −1) and R = 1.
  ['vx1=10&r1=1/3&x2=5&y2=1&r2=2/3', 'graze', { t0: 0.5, 'closest.distance': 1 }],
  // Sphere 2 is 10 along the path and 2 to its left.
  [
    'duration=any&speed1=4&angle1=60&x2=5-√3&y2=5√3+1',
    'graze',
    { t0: 2.5, 'p1.x': 5, 'p1.y': 5 * Math.sqrt(3) },
  ],
  // Seen from 2, 1 goes (10, −10) from (−20, 0).
  [
    `${POINTS}&angles=bearing&speed1=10&angle1=090&x2=20&speed2=10&angle2=000`,
    'miss',
    { t0: null, 'closest.t': 1, 'closest.distance': Math.sqrt(200), 'w.angle': 135 },
  ],
  // North is up the screen, where y falls.
  [
    `${POINTS}&coords=screen&angles=bearing&speed1=5&angle1=0&y2=-20`,
    'graze',
    { t0: 4, 'p1.y': -20, 'w.angle': 0 },
  ],
  // 20 m/s and 15 m/s close 0.7 km in 20 s.
  [`${POINTS}&units=m&vx1=72km/h&x2=0.7km&vx2=-54km/h`, 'graze', { t0: 20, 'p1.x': 400, 'w.speed': 35 }],
  // 12 knots for 90 minutes is 18 nautical miles.
  ['r1=0&r2=0&units=nmi&duration=90min&vx1=12knots&x2=18', 'graze', { t0: 1.5 }],
  ['r1=0&r2=0&units=nmi&duration=89min&vx1=12knots&x2=18', 'too-late', { t0: null, 'closest.distance': 0.2 }],
  // (12t − 30)² + 9² = 15², so 12t = 18 or 42.
  [`${POINTS}&vx1=12&x2=30&y2=9&within=15`, 'miss', { 'within.from': 1.5, 'within.to': 3.5 }],
  ['r1=0&r2=0&duration=2&vx1=12&x2=30&y2=9&within=15', 'miss', { 'within.to': 3.5, 'closest.t': 2 }],
  [`${POINTS}&vx1=12&x2=30&y2=9&within=8`, 'miss', { 'within.from': null, 'closest.distance': 9 }],
  [
    `${POINTS}&vx1=3&vx2=3&y2=4&within=5`,
    'no-relative-motion',
    { 'within.from': 0, 'within.to': null, 'w.angle': null },
  ],
  // The centres are 15 apart along (1, 2, 2), and close at 6.
  [
    'duration=any&dims=3&speed1=6&vx1=1&vy1=2&vz1=2&x2=5&y2=10&z2=10&r2=2',
    'hit',
    { t0: 2, 'p1.z': 8, 'w.angle': null },
  ],
  // From above they would meet at t = 2, but one is 3 higher.
  [`${POINTS}&dims=3&vx1=4&x2=8&y2=-6&z2=3&vy2=3`, 'miss', { 'closest.t': 2, 'closest.distance': 3 }],
  [`${POINTS}&speed1=10&angle1=atan(3/4)&x2=16&y2=12`, 'graze', { t0: 2, 'p1.x': 16 }],
  [`${POINTS}&vx1=-1&x2=3&y2=4`, 'not-approaching', { 'closest.t': 0, 'closest.distance': 5 }],
])('%s is a %s, as worked by hand', (link, outcome, expected) => {
  expect(revealedOf(sceneAt(`#${link}`)).when.outcome).toBe(outcome);
  expectResults(link, expected);
});

test('the working keeps surds and fractions', () => {
  const texts = textsAbout(revealedOf(sceneAt('#speed1=10&angle1=30&r1=1/3&x2=20&r2=2/3')));
  expect(texts).toContain('v1 = (10cos30°, 10sin30°) = (5√3, 5)');
  expect(texts).toContain('R = r1 + r2 = (1/3) + (2/3) = 1');
});

test('a speed or a duration that no short number holds goes by its symbol', () => {
  const texts = textsAbout(revealedOf(sceneAt('#speed1=π&angle1=10&x2=5&duration=π'))).join('\n');
  expect(texts).toContain('v1 = (‖v1‖cos10°, ‖v1‖sin10°) ≈ (3.094, 0.5455)');
  expect(texts).toContain('T − t0 ≈');
});

test('a speed of 0 takes no minus sign where north is towards −y', () => {
  const texts = textsAbout(revealedOf(sceneAt('#coords=screen&angles=bearing&speed1=0&angle1=0&x2=5')));
  expect(texts).toContain('v1 = (0sin0°, 0cos0°) = (0, 0)');
});

test('points meet, and hours are also given by the clock', () => {
  const [verdict] = sentencesOf(revealedOf(sceneAt(`#${POINTS}&units=km&vx1=25&x2=67`)));
  expect(verdict).toMatch(/^They meet at t₀ = 2.68 h = 2 h 40 min 48 s/);
  expect(sentencesOf(revealedOf(sceneAt(`#${POINTS}&units=km&vx1=25&x2=50`)))[0]).toMatch(
    /^They meet at t₀ = 2 h,/,
  );
});

const SHIPS = '#r1=0&r2=0&units=km&angles=bearing&speed1=18&angle1=040&x2=30&speed2=15&angle2=320';

test.each([
  [SHIPS, /no closer than ≈ 3.231 km.*t ≈ 1.398 h.*t = 1 h/],
  [`${SHIPS}&within=5.4`, /t ≈ 1.601 h.*t = 1 h/],
  ['#r1=0&r2=0&duration=1.5&vx1=12&x2=30&y2=9', /no closer than 9\b.*t = 2.5.*t = 1.5/],
  ['#vx1=10&r1=2&x2=18&y2=3&r2=3', /t = 1.4.*t = 1\b/],
  ['#r1=0&r2=0&vx1=3&vx2=3&y2=4&within=5', /for ever.*t = 1\b/],
])('where the limit cuts %s short, the headline gives the unlimited answer and the limit', (link, words) => {
  expect(sentencesOf(revealedOf(sceneAt(link)))[0]).toMatch(words);
});

test('what is past the limit, or after a bounce, says so', () => {
  const notes = (link) =>
    resultsOf(revealedOf(sceneAt(link)))
      .flatMap(({ note }) => note || [])
      .join();
  expect(notes(`${SHIPS}&within=5.4`)).toMatch(/limit/);
  expect(notes(`${SHIPS}&within=5.4&duration=any`)).toBe('');
  expect(notes('#vx1=10&r1=2&x2=8&y2=3&r2=3&within=6&duration=any')).toMatch(/bounce/);
});

test.each([
  ['en', /\b(this|the) step\b/],
  ['fr', /\b(ce|du|le) pas\b/],
])('in %s, only one step is called a step', (language, step) => {
  const textsAt = (keys) => textsAbout(revealedOf(sceneAt(`#vx1=10&r1=2&y2=3&r2=3&${keys}`)), language);
  expect(textsAt('x2=20').join()).toMatch(step);
  for (const keys of ['x2=8&duration=2', 'x2=40&duration=2', 'x2=8&duration=any', 'x2=-8&duration=any'])
    expect(textsAt(keys).filter((text) => step.test(text))).toEqual([]);
});
