import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { problemFromScene } from '../../src/formats/own-problem.ts';
import { plainRow } from '../../src/impact/steps/symbols.ts';
import { LOCALES } from '../../src/locales.ts';
import { markAttempt, rightAttempt } from '../../src/teaching/attempts.ts';
import { shortAnswersOf, wordStatement, workAnswer } from '../../src/teaching/exercise-text.ts';
import { askingFor, placeAlone, placeExercises } from '../../src/teaching/exercise.ts';
import { describeMark, mark } from '../../src/teaching/marker.ts';
import { readAs } from '../../src/teaching/marking/as-read.ts';
import { questionFor, questionsOf } from '../../src/teaching/questions.ts';
import BURSTS from '../samples/exam-bursts-and-heights.json';
import EXAM from '../samples/exam.json';

const { en } = LOCALES;
const each = (texts) => texts.split(' ¦ ');
const spaced = (text) => text.replace(/[^\S\n]+/g, ' ');
const posed = (keys) => ({ page: 'impact', scene: readLink(`#page=impact&${keys}`, 'en').value.view.scene });
const asked = (keys) => questionFor(posed(keys), keys.split('find=')[1]);

const SPEED = asked('m1=m&m2=m&ux1=u&ux2=0&e=e&find=v2.speed');
const REVERSAL = asked('m1=m&m2=3m&ux1=4u&ux2=0&e=e&fact1=turns1&find=e');

/** For each question, the texts that earn each mark. */
const CASES = [
  [
    SPEED,
    {
      right:
        'u(1+e)/2 ¦ (e+1)u/2 ¦ ½u(1 + e) ¦ 0.5u+0.5eu ¦ v = U(1+E)/2 ¦ 1/2(1+e)u ¦ u/2+ue/2 ¦ u(1-e^2)/(2-2e) ¦ 0,5u(1+e) m/s',
      wrong: 'u(1-e)/2 ¦ (1+e)/2 ¦ u ¦ 0.51u(1+e) ¦ u(1+e2)/2',
      slip: '-u(1+e)/2',
      otherLetter: 'v(1+e)/2 ¦ p+qe',
      unreadable: 'u/2(1+e) ¦ u(1+e/2 ¦ (1, 1)',
    },
  ],
  [
    asked('m1=2&m2=1&ux1=5&ux2=0&find=v1.x'),
    {
      right: '(10-5e)/3 ¦ 3.33 - 1.67e ¦ 1.667(2-e) m/s ¦ 6(2-e) km/h',
      rounded: '3.3-1.7e',
      wrong: '3.33 - 1.5e',
      wrongUnit: '(10-5e)/3 J',
    },
  ],
  [
    asked('m1=m&m2=3m&ux1=4u&ux2=0&e=e&find=v1.speed'),
    { right: 'u|1-3e| ¦ abs(3e-1)u', wrong: 'u(3e-1) ¦ u(1-3e)' },
  ],
  [
    asked('m1=m&m2=3m&ux1=4u&ux2=0&e=e&fact1=turns1&find=v1.speed'),
    { right: 'u|1-3e| ¦ (3e-1)u ¦ u(3e-1) to the left', slip: 'u(1-3e)' },
  ],
  [asked('m1=m&m2=3m&ux1=4u&ux2=0&e=e&find=v1.x'), { right: 'u(1-3e) ¦ u(3e-1) to the left', slip: '3eu-u' }],
  [
    asked('with=wall&uspeed1=u&uslant1=α&e=e&find=v1.slant'),
    {
      right: 'atan(e tanα) ¦ tan⁻¹(e tan(alpha)) ¦ 90° - arctan(1/(e tan α)) ¦ π/2 - atan(cos α/(e sin α))',
      wrong: 'eα',
    },
  ],
  [
    REVERSAL,
    {
      right:
        'e > 1/3 ¦ 1/3 < e ≤ 1 ¦ e>1/3 and e<=1 ¦ 1 >= e > 1/3 ¦ 1/3<e ¦ >1/3 ¦ e > 0.333, e =< 1 ¦ (1/3, 1] ¦ e ∈ ]1/3 ; 1] ¦ E>⅓. ¦ e>0 et e>1/3',
      endExcluded: 'e ≥ 1/3 ¦ [1/3; 1]',
      endIncluded: '1/3 < e < 1',
      wrongEnd: 'e > 1/2 ¦ 1/3 < e ≤ 2',
      missingEnd: 'e ≤ 1',
      otherSide: 'e < 1/3 ¦ 0 ≤ e < 1/3',
      rounded: 'e > 0.33',
      wrong: '0.1 < e < 0.2',
      unreadable: '1/3 ¦ 3e > 1 ¦ k > 1/3 ¦ e >',
    },
  ],
  [
    asked('m1=3m&m2=km&ux1=u&ux2=0&e=1/9&fact1=turns1&find=letter.k'),
    { right: 'k>27 ¦ (27, ∞) ¦ 27<k<inf', wrongEnd: '27<k<100' },
  ],
  [
    asked(
      'm1=2m&m2=m&ux1=u&ux2=0&e=2/3&i2carry=2&i2with=wall&i2e=e&i3with=partner&i3e=2/3&fact1=i3.v1.speed:is:5:i3.v2.speed&find=i2.e',
    ),
    {
      right: '2/13 or 1/2 ¦ e = 0.5, e = 0.154 ¦ 1/2; 2/13',
      oneOfSeveral: '1/2 ¦ 1/2 or 0.5',
      wrong: '1/2 or 1/3 ¦ 1/2; 2/13; 1',
    },
  ],
];

test.each(
  CASES.flatMap(([question, marks]) =>
    Object.entries(marks).flatMap(([kind, texts]) => each(texts).map((text) => [text, kind, question])),
  ),
)('“%s” is marked %s', (text, kind, question) => {
  for (const locale of Object.values(LOCALES)) {
    const marked = mark([text], locale.language, question);
    expect(marked.kind).toBe(kind);
    expect(describeMark(marked, question, locale)).toMatch(/^\p{Lu}(?!.*undefined)/u);
  }
});

test('feedback names the end that is wrong, and her text is shown as it was read', () => {
  const feedback = (text) => describeMark(mark([text], 'en', REVERSAL), REVERSAL, en);
  expect(feedback('e > 1/2')).toBe('The lower end is wrong.');
  expect(feedback('1/3<e<1')).toMatch(/upper end itself is possible: use ≤/);
  const read = (text, question) => spaced(plainRow(readAs([text], question, en).row, en));
  expect([read('e<=1 and e>1/3', REVERSAL), read('mU2(1+e)/2', SPEED)]).toEqual([
    '1/3 < e ≤ 1',
    'mu²(1 + e)/2',
  ]);
  expect(readAs(['u(1+'], SPEED, en)).toBeUndefined();
});

/** As a pupil would type the published answer. */
function typed(expected) {
  if (expected.range) return expected.range.replace('Infinity', '∞').replace(',', '; ');
  return (
    expected.word ??
    expected.formula ??
    [expected]
      .flat()
      .map((value) => value.toPrecision(3))
      .join(' or ')
  );
}

const PARTS = [...EXAM, ...BURSTS]
  .flatMap(({ id, parts }) => parts.map((part) => ({ id, ...part })))
  .filter(({ link }) => link.includes('find='));

test.each(PARTS)(
  'a sheet asks all that exam question $id finds, and marks its answers right',
  ({ link, expected }) => {
    const problem = problemFromScene(Object.fromEntries(link.split('&').map((pair) => pair.split('='))));
    const [exercise] = prepareAssignment({ id: 'a', problems: [problem] }).value.variants[0];
    expect(questionsOf(exercise).map(({ id }) => id)).toEqual(problem.settings.find.split(','));
    for (const question of questionsOf(exercise)) {
      const published = typed(expected[question.id]);

      for (const texts of [[published], rightAttempt(question).texts])
        expect(markAttempt(question, { texts, language: 'en' }).kind, `${question.id} ${texts[0]}`).toBe(
          'right',
        );
    }
    const shown = { ...exercise, asks: exercise.asks.map((id) => `show:${id}`) };
    expect(questionsOf(shown)).toEqual([]);
    for (const locale of Object.values(LOCALES)) {
      const words = [exercise, shown].map((one) => [
        wordStatement(placeAlone(one), locale),
        shortAnswersOf(one, locale),
      ]);
      expect(JSON.stringify([words, askingFor(exercise).figures(exercise, locale)])).not.toMatch(
        /undefined|NaN|\[object/,
      );
    }
    expect(workAnswer(shown, en)).not.toEqual([]);
  },
);

describe('a problem in parts', () => {
  const FIRST = 'name1=P&name2=Q&m1=3m&m2=km&ux1=u&ux2=0&e=1/9';
  const statements = placeExercises([
    { ...posed(FIRST), asks: ['show:v2.speed', 'v1'] },
    { ...posed(`${FIRST}&fact1=turns1`), asks: ['letter.k'], continues: true },
    { ...posed(`${FIRST}&fact1=letter.k:is:7`), asks: ['energy.lost'], continues: true },
  ]).map((placed) => Object.values(wordStatement(placed, en)).map(spaced));

  test('prints what is to be shown, with the bodies’ names', () => {
    expect(statements[0][1]).toBe(
      '(a) Show that the speed of Q after is 10u/(3(3 + k)).\n(b) Find the velocity of P after the impact, in terms of k and u.',
    );
  });

  test('tells a later part only what is new, unless something no longer holds', () => {
    expect(statements[1]).toEqual(['It is given that P turns back.', '(c) Find the range of values of k.']);
    expect(statements[2][0]).toMatch(
      /^For this part, start again.*\nP and Q collide.*\nIt is given that k is 7\.$/,
    );
  });

  test('draws every impact, and none with an answer', () => {
    const exercise = {
      ...posed('m1=3&ux1=8&ux2=0&vx1=1.5&e=0.5&i2carry=2&i2with=wall&i2e=0.7'),
      asks: ['m2', 'v2', 'i2.v1'],
    };
    const labels = askingFor(exercise)
      .figures(exercise, en)
      .map(({ marks }) => marks.flatMap(({ text }) => text ?? []).join());
    expect(labels).toHaveLength(2);
    expect(labels[1]).toMatch(/0\.7/);
    expect(labels.join()).not.toMatch(/5\.5|3\.85|3\.54|39/);
  });
});
