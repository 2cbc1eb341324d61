import type { Locale } from '../../language/locale.ts';
import { unitsOf } from '../../language/units.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { firstCatch, guaranteedSubsteps } from '../../physics/sweep/sampling.ts';
import { constant, known, minus, norm, over, plus, quantity, times } from '../../working/expression.ts';
import type { Line, Step } from '../../working/tokens.ts';
import { workedLine } from '../../working/worked-line.ts';
import type { Revealed } from '../revealed.ts';
import type { SceneSolution } from '../solution.ts';
import {
  contactQuantities,
  durationQuantity,
  givenQuantities,
  rootPrecision,
  rootQuantities,
} from './symbols.ts';

/** How sampling N times fares against the true contact; nothing when there is no impact. */
export function tunnellingSteps(
  { sampling: solution }: Revealed,
  substeps: number,
  { text, numbers }: Locale,
): Step[] {
  const [entry, exit] = solution ? rootQuantities(solution) : [];
  if (!solution?.impact || !entry) return [];
  const words = text.tunnelling;
  const { d, w, R } = givenQuantities(solution);
  const { t0 } = contactQuantities(solution.impact);
  const step = (id: string, said: Pick<Step, 'title' | 'reason'>, lines: Line[]): Step => ({
    id,
    ...said,
    lines: () => lines,
    highlights: ['root1', 'root2'],
  });

  const N = quantity({ letter: 'N' }, Exact.of(substeps));
  const { span } = solution;
  const timeOf = (k: number) => span.times(Exact.ratio(k, substeps));
  const sampleTime = (k: number) => quantity({ letter: 's', sub: String(k) }, timeOf(k));
  const spans = (k: number) => (span.compare(1) === 0 ? constant(k) : times(k, durationQuantity(span)));
  const sample = (k: number, versus = entry) =>
    workedLine(sampleTime(k), over(spans(k), N), { versus, closedForm: false });

  // Roots get enough digits to tell them from the samples on either side.
  const before = Number(solution.impact.t0.times(substeps).over(span).floor());
  const apartFrom = [...(rootPrecision(solution).apartFrom ?? []), timeOf(before), timeOf(before + 1)];
  const roots = [entry, ...(exit ? [exit] : [])].map((value) => workedLine(value, undefined, { apartFrom }));
  const duration = exit && known(minus(exit, entry));
  const contact = step('window', duration ? words.window : words.instant, [
    ...roots,
    ...(duration ? [workedLine(duration)] : []),
  ]);

  const caught = firstCatch(solution, substeps, span);
  const result = caught
    ? step('caught', words.caughtStep, [
        sample(caught.sample),
        workedLine(known(minus(sampleTime(caught.sample), t0))),
        workedLine(known(minus(R, norm(plus(d, times(sampleTime(caught.sample), w)))))),
      ])
    : step('missed', words.missedStep, [
        ...(before > 0 ? [sample(before)] : []),
        sample(before + 1, exit ?? entry),
      ]);

  const enough = guaranteedSubsteps(solution, span);
  if (enough === null)
    return [contact, result, step('guarantee', { title: words.guarantee, reason: words.noGuarantee }, [])];
  if (enough === 1n || !duration)
    return [contact, result, step('guarantee', { title: words.guarantee, reason: words.alwaysCaught }, [])];
  const count = Exact.ratio(enough);
  const line = workedLine(known(over(durationQuantity(span), duration)), undefined, {
    apartFrom: [count, count.minus(1)],
  });
  return [
    contact,
    result,
    step('guarantee', { title: words.guarantee, reason: words.guaranteed(numbers.input(count)) }, [line]),
  ];
}

/** One sentence in two parts, for a scene with an impact: caught or missed, then how. */
export function samplingVerdict(
  solution: SceneSolution,
  substeps: number,
  locale: Locale,
): readonly string[] {
  const { text, numbers } = locale;
  const caught = firstCatch(solution, substeps, solution.span);
  if (!caught) return text.tunnelling[solution.outcome === 'graze' ? 'missedGraze' : 'missed'](substeps);
  const units = unitsOf(solution.scene.values, locale);
  const [delay, depth] = [
    withUnit(numbers.value(caught.delay), units.time),
    withUnit(numbers.value(caught.depth), units.length),
  ];
  return text.tunnelling.caught(substeps, numbers.named('t', caught.t), delay, depth);
}
