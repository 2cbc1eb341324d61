// The whole working of an impact. What shows at one level of revealing is the start of what shows at the next.
import type { Locale } from '../../language/locale.ts';
import { betweenParts } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { velocityAmong } from '../../physics/impact/quantities.ts';
import type { Solving } from '../../physics/impact/types.ts';
import type { Row, Step } from '../../working/tokens.ts';
import { squareOf } from '../../working/typeset.ts';
import { readingForms } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import { fateSentences, meetingSentence } from '../verdict.ts';
import { aside, difference, equal, letter, product, ratio, sum, valueRow } from './rows.ts';
import { conflictSteps, solvingSteps } from './solving-steps.ts';
import { isTypedAsFraction, lettersOf, sphereSymbol, velocitySymbol } from './symbols.ts';
import { recombiningSteps, resolvingSteps } from './vector-steps.ts';
import { stepOf, writerOf, type Writer } from './writer.ts';

const HALF = ratio(valueRow(Exact.of(1)), valueRow(Exact.of(2)));

function energyRow(writer: Writer, when: 'u' | 'v'): Row | null {
  const { impact, locale } = writer;
  const { isWall, isOblique, speedUnit } = impact.problem;
  const moment = when === 'u' ? 'before' : 'after';
  const forms = readingForms(impact, `energy.${moment}`);
  if (!forms) return null;
  const terms = (isWall ? ([1] as const) : ([1, 2] as const)).map((sphere) => {
    const name = `${when}${sphere}` as const;
    const velocity = velocityAmong(impact.readings, name);
    const speed = isOblique && impact.setup.givens[keyOfPart(name, 'speed')]?.value;
    const parts = (speed ? [speed] : velocity?.parts.slice(0, isOblique ? 2 : 1))?.map((part) =>
      valueRow(part, lettersOf('speed', impact), isTypedAsFraction(part, 'speed', impact)),
    );
    const [symbol, mass] = [velocitySymbol(impact, name), writer.value(`m${sphere}`)];
    const conversion = speedUnit.compare(1) === 0 ? [] : [squareOf(valueRow(speedUnit))];
    const speedSquared = squareOf(isOblique ? [{ kind: 'norm', body: [symbol] }] : [symbol]);
    return {
      letters: [...HALF, sphereSymbol(impact, 'm', sphere - 1), ...speedSquared],
      numbers: mass && parts && product(HALF, mass, parts.map(squareOf).reduce(sum), ...conversion),
    };
  });
  const numbers = terms.map((term) => term.numbers);
  return equal(
    [letter('E', locale.text.impact.energyIndex[moment])],
    terms.map((term): Row => term.letters).reduce(sum),
    ...(numbers.every((row) => row !== undefined) ? [numbers.reduce(sum)] : []),
    ...forms,
  );
}

function lastSteps(writer: Writer): Step[] {
  const { impact, text, locale } = writer;
  const { problem, readings } = impact;
  const index = locale.text.impact.energyIndex;
  const [impulse, force, lost] = (['impulse', 'force', 'energy.lost'] as const).map((name) =>
    readingForms(impact, name),
  );
  const [x, y] = [writer.value('I'), writer.value('K')];
  const steps: Step[] = [];
  if (problem.sticks && problem.isOblique && !problem.impulse && impulse && x && y)
    steps.push(
      stepOf('size', text.impulseSize, () => [
        equal([letter('I')], [{ kind: 'root', body: sum(squareOf(x), squareOf(y)) }], ...impulse),
      ]),
    );
  const { lasts } = problem;
  if (force && lasts) {
    const size = readings.impulse
      ? valueRow(readings.impulse, lettersOf('momentum', impact))
      : (impulse?.[0] ?? []);
    steps.push(
      stepOf(
        'force',
        text.force,
        () => [
          equal(
            [letter('F')],
            ratio([letter('I')], [letter('Δ'), letter('t')]),
            ratio(size, valueRow(lasts)),
            ...force,
          ),
        ],
        ['I'],
      ),
    );
  }
  if (lost && readingForms(impact, 'energy.before')) {
    const [before, after] = [readings['energy.before'], readings['energy.after']].map(
      (energy) => energy && valueRow(energy, lettersOf('energy', impact)),
    );
    const conversion = problem.speedUnit.compare(1) === 0 ? '' : ` ${text.inMetres}`;
    steps.push(
      stepOf('energy', { ...text.energy, reason: text.energy.reason + conversion }, () => [
        ...(['u', 'v'] as const).map((when) => energyRow(writer, when)).filter((row) => row !== null),
        equal(
          [letter('E', index.lost)],
          difference([letter('E', index.before)], [letter('E', index.after)]),
          ...(before && after ? [difference(before, after)] : []),
          ...lost,
        ),
      ]),
    );
  }
  return steps;
}

function signsStep(writer: Writer, { start }: Solving): Step {
  const { impact, text } = writer;
  const given = (['u1', 'u2', 'v1', 'v2'] as const).filter(
    (name) => impact.problem[name].vector && start[`${name}n`],
  );
  const separator = aside(`${betweenParts(writer.locale.language)}\u00a0\u00a0`);
  const rows = () => given.flatMap((name) => writer.result(`${name}n`));
  return stepOf('signs', text.signs, () =>
    given.length > 2
      ? rows()
      : given.length > 0
        ? [rows().flatMap((row, place) => (place > 0 ? [separator, ...row] : row))]
        : [],
  );
}

export function impactSteps(impact: RevealedImpact, locale: Locale): Step[] {
  const { working, status, problem, showsUnknowns, showsAll } = impact;
  if (!working || !status || status.kind === 'apart') return [];
  const writer = writerOf(impact, working, locale);
  const { unknowns, impulse } = solvingSteps(writer, working);
  const opening = [
    ...(problem.isOblique ? resolvingSteps(writer) : [signsStep(writer, working)]),
    ...unknowns,
  ];
  if (!showsUnknowns) return opening;
  if (status.kind === 'conflict') return [...opening, ...impulse, ...conflictSteps(writer, status.by)];

  const fates = problem.isOblique ? '' : fateSentences(impact, locale);
  const meetings = impact.meetings.map((meeting, index) =>
    stepOf(
      `meeting-${index}`,
      { title: writer.text.again, reason: meetingSentence(impact, meeting, locale, true) },
      () => [],
    ),
  );
  return [
    ...opening,
    ...(problem.isOblique ? recombiningSteps(writer, working) : []),
    ...(fates
      ? [stepOf('fates', { title: writer.text.inWords, reason: fates }, () => [], ['v1', 'v2'])]
      : []),
    ...meetings,
    ...(showsAll ? [...impulse, ...lastSteps(writer)] : []),
  ];
}
