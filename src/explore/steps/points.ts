// Two points, as it is taught: equate the components, and compare the times.
import type { Locale } from '../../language/locale.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { constant, minus, over, plus, quantity, times } from '../../working/expression.ts';
import { REVEAL } from '../../working/hiding.ts';
import { brackets, relation, type Line, type Row, type Step } from '../../working/tokens.ts';
import { inSymbols, polynomial } from '../../working/typeset.ts';
import { equation, workedLine } from '../../working/worked-line.ts';
import type { SweepGivens, Timing } from '../revealed.ts';
import { T } from './equation.ts';
import { contactQuantities, durationQuantity, givenQuantities, ofSphere } from './symbols.ts';

const AXES = ['x', 'y', 'z'];

/** −2 + 8t, for each axis. */
const coordinatesOf = ({ spheres }: SweepGivens, index: SphereIndex): Row[] =>
  spheres[index].position.parts.map((start, axis) =>
    polynomial([
      [start, []],
      [spheres[index].velocity.parts[axis] ?? start, T],
    ]),
  );

export function motionStep(givens: SweepGivens, { text: { steps } }: Locale): Step {
  const { C, v, t } = givenQuantities(givens);
  const lines = () =>
    BOTH.map((index) => ({
      row: equation(
        [{ kind: 'name', ...ofSphere('M', index) }, brackets(T)],
        inSymbols(plus(C[index], times(t, v[index]))),
        [{ kind: 'tuple', parts: coordinatesOf(givens, index) }],
      ),
    }));
  return { id: 'motion', ...steps.motion, lines, highlights: [] };
}

export function meetingSteps(timing: Timing, { text: { steps } }: Locale): Step[] {
  const { spheres, contact, outcome, duration } = timing;
  // For each axis, when the two coordinates are equal: at one time, always or never.
  const moments = timing.w.parts.map((rate, axis) => {
    const gap = timing.d.parts[axis] ?? rate;
    return rate.sign === 0 ? (gap.sign === 0 ? 'always' : 'never') : gap.negated().over(rate);
  });
  const found = moments.filter((moment) => typeof moment !== 'string');
  // Times that differ must be seen to.
  const apartFrom = found.flatMap((one) =>
    found.filter((other) => other.compare(one) > 0).map((other) => one.plus(other).over(2)),
  );

  function equated(): Line[] {
    const [first, second] = [coordinatesOf(timing, 0), coordinatesOf(timing, 1)];
    return moments.flatMap((moment, axis): Line[] => {
      const [left = [], right = []] = [first[axis], second[axis]];
      if (moment === 'never') return [{ row: [...left, relation('≠'), ...right] }];
      const condition = { row: equation(left, right), isCondition: true };
      if (moment === 'always') return [condition];
      const part = (index: SphereIndex, of: 'position' | 'velocity') =>
        constant(spheres[index][of].parts[axis] ?? 0);
      const formula = over(
        minus(part(1, 'position'), part(0, 'position')),
        minus(part(0, 'velocity'), part(1, 'velocity')),
      );
      return [
        condition,
        workedLine(quantity({ letter: 't', sub: AXES[axis] }, moment), formula, { apartFrom }),
      ];
    });
  }

  const [time] = found;
  const agree = !moments.includes('never') && apartFrom.length === 0;
  const verdict = contact
    ? 'meet'
    : moments.includes('never')
      ? 'never'
      : !agree
        ? 'differ'
        : outcome === 'too-late'
          ? 'late'
          : time?.compare(timing.start) === -1
            ? 'past'
            : 'atStart';

  function compared(): Line[] {
    if (!contact)
      return time && verdict === 'late' && duration
        ? [workedLine(quantity({ letter: 't' }, time), undefined, { versus: durationQuantity(duration) })]
        : [];
    const { C, v } = givenQuantities(timing);
    const { t0, P } = contactQuantities(contact);
    return [workedLine(t0), workedLine(P[0], plus(C[0], times(t0, v[0])), { closedForm: true })];
  }

  return [
    { id: 'equate', ...steps.equate, lines: equated, highlights: [], revealsAtMost: REVEAL.nothing },
    {
      id: 'outcome',
      title: steps.compare.title,
      reason: steps.compare.reasons[verdict],
      lines: compared,
      highlights: contact ? ['impact'] : [],
    },
  ];
}
