import { expect, test } from 'vitest';
import { wholeFormula } from '../../src/impact/cases/approximate.ts';
import { describeStretches } from '../../src/impact/cases/case-words.ts';
import { chartAgainstLetter, choosePlot } from '../../src/impact/cases/letter-chart.ts';
import { isMarkerRight, listGuessable, posePuzzle } from '../../src/impact/cases/puzzle.ts';
import { layOutTrack, stepOnTrack, valueOnTrack } from '../../src/impact/cases/track.ts';
import { spellCut, stateTried } from '../../src/impact/cases/tried-values.ts';
import { readTried, writeTried } from '../../src/impact/cases/tried.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { Exact } from '../../src/math/exact.ts';
import { seededRandom } from '../../src/math/random.ts';
import { MEASURES } from '../../src/physics/impact/measures.ts';
import { CHASE, plainly, storyOf } from '../support/staged.ts';
import { rollStory, runStory, shapeOfStory, storyWith, valuesOfStory } from '../support/stories.ts';

const { en, fr } = LOCALES;

/** "goes on | 1/3 | turns back". */
function trackOf(link, tried = '', place = 0, locale = en) {
  const {
    impacts,
    tried: { letters },
  } = storyOf(link, tried);
  const letter = letters[place];
  const names = describeStretches(letter.cases, impacts[0], locale);
  return plainly(
    names
      .map((name, at) => (at ? `${spellCut(letter, letter.cases.cuts[at], locale)} | ${name}` : name))
      .join(' | '),
  );
}

test.each([
  [CHASE, 'P goes on | 1/3 | P turns back, and is caught | 3/5 | P gets away'],
  ['m1=m&m2=km&ux1=u&ux2=0&e=1/2', 'Sphere 1 goes on | 2 | Sphere 1 turns back'],
  ['m1=1&m2=1&ux1=ku&ux2=u&e=1', 'Cannot happen | 1 | Can happen'],
  ['m1=1&m2=1&ux1=4&ux2=0&fact1=v2.x:over:3', 'Does not fit the givens | 1/2 | Fits the givens'],
  ['m1=2m&m2=m&ux1=3u&ux2=0', ''],
])('a track is cut where the story changes: %s', (link, track) => expect(trackOf(link)).toBe(track));

test('the cases are named in French', () => {
  expect(trackOf(CHASE, '', 0, fr)).toBe(
    'P continue | 1/3 | P repart en arrière, et se fait rattraper | 3/5 | P s’échappe',
  );
});

test('one letter’s boundaries follow the value of another', () => {
  // It turns back when ek > 1.
  const link = 'm1=m&m2=km&ux1=u&ux2=0&e=e';
  const place = storyOf(link).tried.letters.findIndex(({ name }) => name === 'e');
  expect(trackOf(link, 'k:4', place)).toContain('| 1/4 |');
  expect(trackOf(link, 'k:5/2', place)).toContain('| 2/5 |');
  expect(trackOf(link, 'k:1/2', place)).toBe('');
});

test.each([
  [CHASE, ['e']],
  ['m1=2m&m2=m&ux1=3u&ux2=-u&e=1', []],
  ['m1=m&m2=M&ux1=u&ux2=0&e=1', ['M', 'm']],
  ['m1=m&m2=m&ux1=u&ux2=0&e=1/2&i2carry=2&i2with=wall&i2e=1&i2travel=d', []],
  ['m1=1&m2=1&ux1=u&ux2=0&e=1&fact1=v2.x:over:3', ['u']],
  ['with=wall&wx=1&uspeed1=u&uslant1=α&e=1/2', ['α']],
])('only a letter that is more than a scale has a slider: %s', (link, names) => {
  expect(
    storyOf(link)
      .tried.letters.map(({ name }) => name)
      .toSorted(),
  ).toEqual(names);
});

test('the thumb lands exactly on a boundary, by pointer and by key, and a link brings it back', () => {
  // The second meeting comes at a surd.
  const link = 'm1=1&m2=1&ux1=1&ux2=0&e=e&i2carry=2&i2m2=1&i2ux2=0&i2e=e&i3carry=1&i3with=partner&i3e=e';
  const { tried } = storyOf(link);
  const [letter] = tried.letters;
  const track = layOutTrack(letter, false);
  const cut = letter.cases.cuts[1];
  expect(cut.compare(Exact.of(3).minus(Exact.of(8).sqrt()))).toBe(0);
  expect(valueOnTrack(track, track.places[1] + 0.01)).toBe(cut);

  const visited = [Exact.of(0.1)];
  while (visited.at(-1).toNumber() < 0.3) visited.push(stepOnTrack(track, visited.at(-1), 1));
  expect(visited).toContain(cut);

  const [again] = storyOf(link, writeTried(tried, 'e', cut)).tried.letters;
  expect(again.value.compare(cut)).toBe(0);
  expect(again.cases.atCut).toContain(again.now);
});

test('a track offers no value that its letter cannot have, and a link’s is passed over', () => {
  const [k] = storyOf('m1=m&m2=km&ux1=u&ux2=0&e=1/2', 'k:-3').tried.letters;
  const track = layOutTrack(k, false);
  const least = valueOnTrack(track, 0);
  expect([k.value.sign, least.sign, stepOnTrack(track, least, -1).sign]).toEqual([1, 1, 1]);
  expect(readTried('k:two').refusal).toBeDefined();
});

test.each([
  ['e:1/2', 'v1.x', '= −u/2'],
  ['e:1/3', 'v1.x', '= 0'],
  ['e:0.52', 'v1.x', '= −0.56u'],
  ['e:0', 'energy.lost', '= 6mu²'],
  ['e:1/2', 'u1.x', ''],
])('at %s, %s is tried with its scales left in', (tried, id, text) => {
  const view = storyOf(CHASE, tried);
  const [impact] = view.impacts;
  expect(plainly(stateTried([wholeFormula(impact, id)], MEASURES[id], impact, view.tried, en))).toBe(text);
});

test('in every stretch of random stories, what is said to happen does', () => {
  const random = seededRandom('cases');
  let checked = 0;
  for (let run = 0; run < 30; run++) {
    const story = rollStory(random);
    const key = random.pick(Object.keys(valuesOfStory(story)).filter((each) => /(e|m\d)$/.test(each)));
    const [letter] = storyOf({ ...shapeOfStory(story), ...valuesOfStory(story), [key]: 'k' }).tried.letters;
    const { cuts, afterCut } = letter?.cases ?? { cuts: [], afterCut: [] };
    for (const [place, { version, happenings }] of afterCut.entries()) {
      const [from, to] = [
        cuts[place].toNumber(),
        cuts[place + 1]?.toNumber() ?? 2 * cuts[place].toNumber() + 9,
      ];
      for (const share of [0.01, 0.5, 0.99]) {
        const told = runStory(storyWith(story, { [key]: from + share * (to - from) }));
        expect(!!version).toBe(!!told);
        if (!told) continue;
        const first = happenings.find(({ impact, sphere }) => impact === 0 && sphere === 1);
        if (first) expect(first.fate === 'reverses').toBe(told[0].margins.turns1 > 1e-12);
        if (told.length > 1)
          expect(happenings.some(({ closes }) => closes)).toBe(told.at(-1).margins.done < -1e-12);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(90);
});

function puzzleOf(link) {
  const { scene, tried } = storyOf(link);
  return posePuzzle(scene, tried);
}

test('Predict says "no" of what no value of the letter brings about', () => {
  expect(puzzleOf('m1=2m&m2=m&ux1=3u&ux2=-u')).toMatchObject({ word: { word: 'turns1' }, truth: 'no' });
});

test.each([CHASE, `${CHASE}&fact1=i2.again&find=e`])(
  'where it depends, a marker is right near the change: %s',
  (link) => {
    const puzzle = puzzleOf(link);
    expect([puzzle.truth, puzzle.changes]).toEqual(['depends', [0.6]]);
    expect([0.33, 0.57, 0.7, 1].map((marker) => isMarkerRight(puzzle, marker))).toEqual([
      false,
      true,
      false,
      false,
    ]);
  },
);

test('Predict asks for nothing that the givens leave open', () => {
  const guessable = (link) => listGuessable(shownImpact(storyOf(link).scene));
  expect(puzzleOf('m1=1&ux1=4&ux2=0&e=1/2')).toBeUndefined();
  expect(guessable('m1=1&ux1=4&ux2=0&e=1/2')).toEqual({ unknown: undefined, hasEnergy: false });
  expect(guessable('with=wall&ux1=4&e=1/2')).toEqual({ unknown: 'v1', hasEnergy: false });
  expect(guessable('m1=3&ux1=4&ux2=-1&vx1=1&vx2=3.5')).toEqual({ unknown: 'm2', hasEnergy: true });
});

test('any result is plotted against the letter, with the boundaries, unless it is hidden', () => {
  const chartOf = (level) => {
    const view = storyOf(CHASE, '', { level });
    const { letter, result } = choosePlot(view, { across: '', up: 'energy.lost' });
    return chartAgainstLetter(view, letter, result, en);
  };
  const { shapes, boundaries, titles } = chartOf(3);
  expect(boundaries.map(([, text]) => text)).toEqual(['1/3', '3/5']);
  expect(titles.y).toContain('(mu²)');
  for (const { x, y } of shapes[0].points) expect(y).toBeCloseTo(6 * (1 - x * x), 9);
  expect(chartOf(2)).toBeNull();
});

const THREE = 'm1=m&m2=2m&ux1=u&ux2=0&e=e&i2carry=2&i2m2=4m&i2ux2=0&i2e=e&fact1=i2.done&find=letter.e';

test('a letter is not first tried on the very boundary that is asked for', () => {
  const [{ now, cases }] = storyOf(THREE).tried.letters;
  expect([cases.afterCut.includes(now), now.fits]).toEqual([true, true]);
});

test('while a whole question is hidden, no impact is handed an earlier one’s result', () => {
  expect(wholeFormula(storyOf(THREE, '', { level: 0 }).impacts[1], 'u1.x')).toBeUndefined();
});

test('a range that leans on another letter says how', () => {
  const leadFor = (link) => impactVerdict(storyOf(link).impacts[0], en)[0].replace(/\s/g, ' ');
  expect(leadFor('m1=m&m2=km&ux1=u&ux2=0&e=e&fact1=turns1&find=e')).toBe('0 < e ≤ 1, provided that e > 1/k.');
  expect(leadFor(THREE)).not.toContain('provided');
});

test('a fact about a later impact is put into words, though the story fails there', () => {
  const [first] = storyOf(
    `${CHASE.replace('ux1=4u&ux2=0', 'ux1=12u&ux2=-10u')}&fact1=i2.again&find=e`,
  ).impacts;
  expect(impactVerdict(first, en).join(' ')).toContain('Q meets P again');
});
