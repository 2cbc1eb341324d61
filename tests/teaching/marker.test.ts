import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trueStatements } from '../../src/explore/questions/statements.ts';
import { sceneFrom } from '../../src/explore/scene.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { readValue } from '../../src/language/read-number.ts';
import { LOCALES } from '../../src/locales.ts';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { describeMark, mark } from '../../src/teaching/marker.ts';

const exact = (text) => readValue(text, { language: 'en' }).value.value;
const asked = (text, dimension, more = {}) => ({ answer: exact(text), dimension, ...more });
const vector = (x, y, more = {}) => ({ answer: new ExactVec(exact(x), exact(y)), ...more });

const each = (texts) => texts.split(' ¦ ');

const TIME = asked('0.25', 'time', { slips: [['largerRoot', exact('1.2')]] });
const SURD = asked('(116-√1641)/85', 'time', { system: 'none' });
const VELOCITY = vector('-2.8', '9.6', { dimension: 'speed' });

/** For each question, the texts that earn each mark. A "|" parts two boxes. */
const CASES = [
  [
    TIME,
    {
      right: [
        ...each('0.25 ¦ 0,25 ¦ 1/4 ¦ ¼ ¦ 50/200 ¦ 25 % ¦ ０．２５ ¦ 2.5×10⁻¹ ¦ 2.5*10^-1 s ¦ 250 ms'),
        ...each('t₀ = 0.25 ¦ t0=0.25s ¦ t = 50/200 = 0.25 ¦ t = −b/2a = 0.25 ¦ t ≈ 0.25 ¦ time: 0.25'),
        ...each('≈0.25 ¦ ~ 0.25 ¦ = 0.25 ¦ about 0.25 ¦ environ 0,25 seconde ¦ 0.25 seconds.'),
        ...each('0.250 (3 s.f.)'),
        ...each('ｔ＝０．２５ ¦ 0.250 s to 3 dp'),
      ],
      wrongUnit: ['0.25 J', '0.25 m/s', '0.25 h', '0.25°', 't = 0.25 mètres', '0.25 frames', '0.25%'],
      simplify: ['(160−√(160²−4×100×48)−30)/200', '1 - 0.75', '0.5²', '√(1/16)', '0.5×0.5', 'sin 30 × 0.5'],
      slip: ['1.2', '1.2 J', '6/5'],
      rounded: ['0.3', '0.2'],
      wrong: ['0.251', '-0.25', '0', '3 J', '1 - 0.5'],
      wrongShape: ['(0.25, 1)', 't = 1.2 or t = 0.25', 't₁ = 0.25, t₂ = 1.2'],
      unreadable: [
        '',
        ' ',
        't =',
        'soon',
        '0.25 or 1.2',
        '1/2√3',
        '0.25 bananas',
        '0.25 steps',
        ...each('1:0.25 ¦ t = 1:0.25 ¦ 0.1~0.25 ¦ t >= 0.25 ¦ 0.2...5'),
        '1'.repeat(401),
      ],
    },
  ],
  [
    SURD,
    {
      right: [
        ...each('(116−√1641)/85 ¦ (232-√6564)/170 ¦ 116/85 - sqrt(1641)/85 ¦ (1/85)(116-√1641)'),
        ...each('0.888 ¦ 0.8881 ¦ ≈0.88813 ¦ 0.88812… ¦ 0.888 s ¦ 0.888 steps ¦ (116−√1641)/85 ≈ 0.888'),
      ],
      simplify: ['(232−√(232²−4×85×139))/(2×85)', '(232-√(53824-47260))/170'],
      rounded: ['0.89', '0.9'],
      wrong: ['0.889', '0.8883', '0.8879'],
      wrongUnit: ['0.888 J', '0.888 h'],
    },
  ],
  [
    asked('0.171875', 'time'),
    { right: ['≈0.172', '0.1719', '0.17188', '0.17187', '11/64'], wrong: ['0.171'] },
  ],
  [asked('0.9996'), { right: ['1.00', '0.9996'], wrong: ['0.999'] }],
  [asked('12345'), { right: ['12300', '1.23×10⁴', '12 345'], rounded: ['12000'] }],
  [asked('1234', 'number', { form: 'count' }), { right: ['N = 1234', '1234 substeps'], wrong: ['1230'] }],
  [
    asked('-2.8', 'speed'),
    { right: ['-2 4/5', '−14/5 m s⁻¹', 'v′₁ = -2,8 mètres par seconde', '-10.08 km/h'] },
  ],
  [
    asked('32', 'momentum'),
    {
      right: ['32 Ns', '32 N·s', '32 kg m/s', 'j = 32 kg·m·s⁻¹', '32 newton-seconds'],
      wrongUnit: ['32 m/s', '32 N'],
    },
  ],
  [
    asked('96', 'energy'),
    { right: ['96 joules', '96J', 'E − E′ = 96 j', '0.096 kJ', '96 N m', '96 kg m²/s²'] },
  ],
  [
    asked('90', 'angle'),
    { right: ['90 degrés', '90°', 'θ = 90 degrees', 'π/2', '1.57 rad'], simplify: ['acos(0)', '180-90'] },
  ],
  [
    asked('atan(3/4)', 'angle'),
    { right: ['36.9°', 'arctan(3/4)', 'asin 0.6', '0.644 rad'], rounded: ['37'] },
  ],
  [asked('315', 'angle', { form: 'direction' }), { right: ['315', '-45°'], wrong: ['45', '135'] }],
  [asked('0.2'), { right: ['20 %', '20 percent', '20 pour cent', '1/5'], wrong: ['20'] }],
  [
    asked('2.304', 'time', { system: 'km' }),
    {
      right: ['2.30 h', '138 min', '2 h 18 min', '2h18', '2 hours 18 minutes 14 seconds'],
      wrong: ['2 h 30'],
    },
  ],
  [asked('5cos40', 'speed'), { right: ['5 cos 40°', '3.83'] }],
  [
    VELOCITY,
    {
      right: [
        ...each('-2.8|9.6 ¦ (-2.8, 9.6)| ¦ |(−2,8 ; 9,6) m/s ¦ v = -2.8i + 9.6j ¦ x = -2.8|y = 9.6 m/s'),
        ...each('-2.8, 9.6 ¦ -2.8, 9.6 m/s ¦ <-2.8, 9.6> ¦ [-2.8; 9.6] ¦ v1: (-2.8, 9.6)'),
        ...each('vy = 9.6, vx = -2.8 ¦ (-14, 48)/5 ¦ 0.4(-7i + 24j)'),
      ],
      onePart: ['-2.8|1', '(0, 9.6)'],
      wrongUnit: ['(-2.8, 9.6) J', '-2.8 m|9.6'],
      simplify: ['10-12.8|9.6'],
      wrongShape: ['-2.8|', '(-2.8, 9.6, 1)', '(-2.8, 9.6)|3'],
      wrong: ['9.6|-2.8'],
    },
  ],
  [vector('1/√2', '-1/√2'), { right: ['(1, -1)/√2', '√2/2|-0.707'] }],
  [
    asked('-3/4', 'speed', { letters: 'u' }),
    {
      right: ['-3u/4', '-0.75u', 'v = −¾u', '-(3/4)u', '-3/4 u'],
      wrongUnit: ['-0.75', '-0.75 m/s', '-0.75m'],
    },
  ],
  [
    asked('3/2', 'energy', { letters: 'mu²' }),
    {
      right: each(
        '3mu²/2 ¦ 1.5 m u^2 ¦ (3/2)mu² ¦ 1.5u^2m ¦ 1.5mu2 ¦ 1.5Mu2 ¦ (3m/2)u² ¦ 2mu² - mu²/2 ¦ 1.5mu² J lost',
      ),
      wrongUnit: ['1.5mu', '1.5 joules'],
    },
  ],
  [asked('6', 'momentum', { letters: 'm' }), { right: ['6m', '6 m N s'], wrongUnit: ['6mu', '6'] }],
  [
    asked('3/4', 'momentum', { letters: 'mu' }),
    { right: each('3um/4 ¦ (3m/4)u ¦ ¾mu ¦ 0.75 x m x u'), unreadable: ['3m/4u'] },
  ],
  [asked('1/3', 'speed', { letters: 'v₀' }), { right: each('v0/3 ¦ 0.333v₀ ¦ V_0/3'), rounded: ['0.33v0'] }],
  [
    asked('1500', 'speed', { letters: 'u' }),
    {
      right: each('1 500u ¦ 1.5E3u ¦ 1.5×10³u m/s ¦ 1499.(9)u'),
      unreadable: each('((((9^99)^6)^6)^6)^6u ¦ u^(((9^99)^6)^6)'),
    },
  ],
  [asked('43.75', 'energy'), { right: each('43.7 ¦ 43.74 ¦ 43.8 ¦ 43.79'), wrong: ['43.69', '43.81'] }],
  [asked('1/6'), { right: each('0.1666666666 ¦ 0.1666 ¦ 0.167 ¦ 0.1666666667'), wrong: ['0.166'] }],
  [
    asked('1.1543', 'time', { system: 'km' }),
    { right: each('1.15 ¦ 1 h 9 min ¦ 69 min'), wrong: ['1 h 8 min'] },
  ],
  [asked('1.2', 'time', { system: 'km' }), { right: ['1 h 12'], wrong: ['1 h 11 min'] }],
  [asked('0.4865', 'time', { system: 'km' }), { right: ['29 min', '29 minutes'], wrong: ['28 min'] }],
  [
    asked('34.77', 'angle', { form: 'bearing', angles: 'bearing' }),
    {
      right: each(
        '035 ¦ 035° ¦ 034.8 ¦ 34.9 ¦ N35°E ¦ 34°46′ ¦ on a bearing of 035° ¦ cap 035 ¦ 55.2° north of east',
      ),
      wrong: ['034', '036', 'N35°W'],
    },
  ],
  [
    asked('1.1543', 'time', { system: 'km', clock: exact('43200') }),
    {
      right: each(
        '13:09 ¦ 13.09 ¦ 1:09 pm ¦ 1:09 ¦ 1309 ¦ 13 h 09 ¦ at 13:09 ¦ t = 13:09:15 ¦ à 13h09 ¦ 1 h 09 ¦ 1.15 ¦ 1 h 9 min',
      ),
      wrong: each('13:10 ¦ 13.10 ¦ 1:09 am ¦ 01:09 ¦ 12:09'),
      unreadable: ['13:69'],
    },
  ],
  [
    asked('-8', 'speed'),
    {
      right: [
        ...each(
          '8 m/s to the left ¦ 8 left ¦ -8 m/s to the left ¦ 8 m/s (left). ¦ v = 8 m/s, leftwards ¦ left at 8 m/s',
        ),
        ...each(
          '8 m/s vers la gauche ¦ 8 à gauche ¦ 8 m/s in the negative direction ¦ 8 m/s vers l’ouest ¦ -8i',
        ),
      ],
      wrong: ['8 m/s to the right', '8 vers la droite'],
      unreadable: ['8 m/s backwards'],
    },
  ],
  [
    asked('8', 'speed', { form: 'size', way: -1 }),
    { right: ['8', '8 m/s to the left'], otherWay: ['8 right'] },
  ],
  [
    asked('54', 'energy'),
    { right: each('54 J lost ¦ 54 J perdus ¦ loss of 54 J ¦ 54 joules are lost.'), wrong: ['54 J gained'] },
  ],
  [
    asked('3', 'number', { form: 'count' }),
    { right: each('3 rebonds ¦ 3 bounces ¦ 3 fois'), unreadable: ['3 left'] },
  ],
  [vector('0.6', '0.8'), { right: each('0.6i|0.8j ¦ 0.6i|0.8 ¦ 0.6|+0.8j'), wrongShape: ['0.8j|0.6i'] }],
  [asked('0', 'speed', { letters: 'u' }), { right: ['0', '0u'], wrong: ['u'] }],
  [
    vector('2', '-1', { dimension: 'speed', letters: 'u' }),
    { right: ['(2u, -u)', '2ui - uj', '(2i - j)u', 'u(2, -1)'] },
  ],
];

test.each(
  CASES.flatMap(([expected, marks]) =>
    Object.entries(marks).flatMap(([kind, texts]) => texts.map((text) => [text, kind, expected])),
  ),
)('“%s” is marked %s', (text, kind, expected) => {
  for (const language of ['en', 'fr']) expect(mark(text.split('|'), language, expected).kind).toBe(kind);
});

test('any rounding to three digits or more is right, and what is further off than three digits is not', () => {
  const whole = fc.integer({ min: 1, max: 9999 });
  fc.assert(
    fc.property(whole, whole, fc.integer({ min: 3, max: 9 }), fc.boolean(), (top, bottom, digits, isRoot) => {
      const expected = asked(`-${isRoot ? '√' : ''}${top}/${bottom}`, 'speed');
      const [mantissa, power] = (-(isRoot ? Math.sqrt(top) : top) / bottom)
        .toExponential(digits - 1)
        .split('e');
      const off = (Number(mantissa) - 0.02).toFixed(digits - 1);
      expect(mark([`v ≈ ${mantissa}e${power} m/s`], 'en', expected).kind).toBe('right');
      expect(mark([`${off}e${power}`], 'en', expected).kind).not.toBe('right');
    }),
    { seed: 16, numRuns: 500 },
  );
});

test('whatever is typed gets a mark, and words for it', () => {
  const pieces = each(
    '0 ¦ 1 ¦ 25 ¦ . ¦ , ¦ ; ¦ ( ¦ ) ¦ / ¦ - ¦ + ¦ √ ¦ ^ ¦ ² ¦ = ¦ ≈ ¦ % ¦ ° ¦ … ¦ u ¦ m ¦ i ¦ j ¦ s ¦ h ¦ min ¦ π ¦ cos ¦ rad ¦ x',
  );
  const texts = fc.array(fc.constantFrom(' ', ...pieces), { maxLength: 7 }).map((all) => all.join(''));
  fc.assert(
    fc.property(
      texts,
      fc.constantFrom(...CASES),
      fc.constantFrom('en', 'fr'),
      (text, [expected], language) => {
        expect(describeMark(mark([text], language, expected), expected, LOCALES[language])).toMatch(/\p{L}/u);
      },
    ),
    { seed: 16, numRuns: 5000 },
  );
});

test('feedback names the slip, or the unit that is wanted', () => {
  const feedback = (text, expected, language = 'en') =>
    describeMark(mark([text], language, expected), expected, LOCALES[language]);
  expect(mark(['1.2'], 'en', TIME)).toEqual({ kind: 'slip', slip: 'largerRoot' });
  expect(feedback('0.25 J', TIME)).toBe(
    'The number is right, but the unit is not. The answer is a time, in s.',
  );
  expect(feedback('0,25 J', TIME, 'fr')).toMatch(/^Le nombre est juste, mais pas l’unité\. .*, en s\.$/);
  expect(feedback('0.888 J', SURD)).toMatch(/Type the number alone/);
  expect(feedback('2', asked('2', 'speed', { letters: 'u' }))).toMatch(/multiple of u/);
  expect(feedback('0.25 s after the start', TIME)).toBe('Leave out “after the start”.');
  expect(feedback('soon', TIME)).toMatch(/^This cannot be read\. Type a number, like/);
  expect(feedback('2', VELOCITY)).toBe('Give a vector with 2 coordinates.');
});

test.each([
  [{ vx1: 10, x2: 8 }, ['hit']],
  [{ vx1: 10, x2: 8, y2: 2 }, ['graze', 'hit']],
  [{ vx1: 10, x2: 8, y2: 3 }, ['miss']],
  [{ vx1: 1, x2: 8 }, ['too-late']],
  [{ vx1: -1, x2: 8 }, ['not-approaching']],
  [{ vy1: 1, x2: 2 }, ['not-approaching', 'graze']],
  [{ vx1: 3, vx2: 3, x2: 8 }, ['no-relative-motion', 'not-approaching']],
  [{ x2: 1 }, ['overlap', 'no-relative-motion', 'not-approaching']],
  [{ vx1: 1, x2: 1 }, ['overlap']],
])('what is true of %o', (values, statements) => {
  expect(trueStatements(solveScene(sceneFrom(values)))).toEqual(statements);
});
