// Any result against a free letter, with the boundaries between its cases.
import { median, pairs, quantile, range } from 'd3-array';
import type { LetterFormula } from '../../algebra/tree.ts';
import type { Chart } from '../../drawing/chart.ts';
import type { Ink } from '../../drawing/palette.ts';
import { DASHED, type Shape } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { clamp } from '../../math/range.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { hasQuantity, MEASURES } from '../../physics/impact/measures.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { Reference } from '../../physics/impact/story.ts';
import { readAsks } from '../ids.ts';
import type { StoryView } from '../motion/story-view.ts';
import { ownerOf } from '../readings.ts';
import { unitOfFormula } from '../steps/named.ts';
import { letterName } from '../steps/rows.ts';
import { placeOf, plainRow, sphereInk, symbolText } from '../steps/symbols.ts';
import type { ImpactDisplay } from '../view.ts';
import { referenceSymbol } from '../wording.ts';
import { approximateFormula, wholeFormula } from './approximate.ts';
import { layOutTrack } from './track.ts';
import { hasLetter, spellCut, spellScales } from './tried-values.ts';
import type { TriedLetter } from './tried.ts';

const SAMPLES = 96;
/** Near a pole, what is this many times the usual size runs off the chart. */
const WILD = 6;

interface Series {
  readonly formula: LetterFormula;
  readonly label: string;
  readonly ink: Ink;
  readonly dash?: readonly number[];
}

function listVelocities(view: StoryView, letter: string, locale: Locale): Series[] {
  return view.impacts.flatMap((impact) => {
    const { problem, carried, index, numbers } = impact;
    const own = velocitiesOf(problem).filter(
      (name) => ownerOf(problem, name) === name && !carried.includes(name),
    );
    return own.flatMap((name) =>
      (problem.isOblique ? (['x', 'y'] as const) : (['x'] as const)).flatMap((part): Series[] => {
        const id = `${name}.${part}` as const;
        const formula = wholeFormula(impact, id);
        if (!formula || !hasLetter(formula, letter)) return [];
        const label = plainRow(referenceSymbol(impact, { id, impact: index }, locale), locale);
        const dash = part === 'y' ? DASHED : index > 0 ? [10, 3] : undefined;
        return [{ formula, label, dash, ink: sphereInk(numbers[placeOf(`${name}.x`)] ?? 1) }];
      }),
    );
  });
}

/** Broken where the story cannot happen, where the formula has no value, and across a pole. */
function traceCurve(points: readonly Vec[], limit: number): Vec[][] {
  const runs: Vec[][] = [[]];
  for (const at of points) {
    const last = runs.at(-1)?.at(-1);
    const isPole = last && last.y * at.y < 0 && Math.abs(at.y - last.y) > limit;
    if (isPole || !Number.isFinite(at.y)) runs.push([]);
    if (Number.isFinite(at.y)) runs.at(-1)?.push(at);
  }
  return runs.filter((run) => run.length > 1);
}

/** With no `result`, the velocities that the letter changes. Null when that is unknown or hidden. */
export function chartAgainstLetter(
  view: StoryView,
  letter: TriedLetter,
  result: Reference | undefined,
  locale: Locale,
): Chart | null {
  const { impacts, tried } = view;
  const owner = impacts[result?.impact ?? 0];
  if (!owner?.showsAll) return null;
  const formula = result?.id && wholeFormula(owner, result.id);
  const series: Series[] = !result
    ? listVelocities(view, letter.name, locale)
    : formula
      ? [{ formula, label: plainRow(referenceSymbol(owner, result, locale), locale), ink: 'd' }]
      : [];
  const [first] = series;
  if (!first) return null;

  const knots = layOutTrack(letter, false).knots.map((knot) => knot.toNumber());
  const top = knots.at(-1) ?? 1;
  const xs = pairs(knots).flatMap(([from, to], place) => {
    const count = Math.ceil((SAMPLES * (to - from)) / top);
    const inside = range(count + 1).map(
      (step) => from + ((to - from) * clamp(step, { min: 1e-4, max: count - 1e-4 })) / count,
    );
    return letter.cases.afterCut[place]?.version === tried.version ? inside : [NaN];
  });
  const curves = series.map((each) =>
    xs.map((x) =>
      vec(x, Number.isNaN(x) ? x : approximateFormula(each.formula, { ...tried.rough, [letter.name]: x })),
    ),
  );
  const limit = WILD * (quantile(curves.flat(), 0.75, ({ y }) => Math.abs(y)) || 1);
  const points = [vec(top, 0), ...curves.flat().filter(({ y }) => Math.abs(y) <= limit)];

  const dimension = result?.id ? MEASURES[result.id].dimension : 'speed';
  const scales = spellScales(first.formula, { ...tried.rough, [letter.name]: (median(xs) ?? 1) * 1.01 });
  const unit =
    dimension === 'angle' ? '°' : scales || unitOfFormula(first.formula, dimension, owner, result?.id);
  const name = result ? first.label : locale.text.impact.graphs.plots.velocity.toLowerCase();
  return {
    points,
    titles: {
      x: symbolText(letterName(letter.name)) + (letter.variable.isAngle ? ' (°)' : ''),
      y: unit ? `${name} (${unit})` : name,
    },
    boundaries: letter.cases.cuts
      .filter((cut) => cut.sign > 0 && cut.toNumber() < top)
      .map((cut) => [cut.toNumber(), spellCut(letter, cut, locale)]),
    shapes: series.flatMap(({ label, ink, dash }, place) =>
      traceCurve(curves[place] ?? [], limit).map((run, index): Shape => ({
        kind: 'line',
        points: run,
        ink,
        dash,
        width: 2.5,
        label: index === 0 ? label : undefined,
      })),
    ),
  };
}

/** The letter and the result that a display asks for, or the usual ones. */
export function choosePlot(
  { impacts: [first], tried: { letters } }: StoryView,
  { across, up }: ImpactDisplay,
) {
  const [ask] = readAsks(up).value ?? [];
  const reference = ask && 'quantity' in ask ? ask.quantity : undefined;
  const scenario = first?.posed.scenarios[reference?.impact ?? -1];
  return {
    letter: letters.find(({ name }) => name === across) ?? letters[0],
    result:
      scenario && reference?.id && hasQuantity(scenario, reference.id)
        ? { id: reference.id, impact: reference.impact }
        : undefined,
  };
}
