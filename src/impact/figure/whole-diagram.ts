// The before-and-after figure of one impact, as a textbook draws it.
import type { Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { hasQuantity } from '../../physics/impact/measures.ts';
import type { LegId } from '../../physics/impact/story.ts';
import type { Highlight } from '../../working/highlights.ts';
import { isByMomentum } from '../readings.ts';
import { listOtherGivens } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { inkAt } from '../steps/symbols.ts';
import { massLabel } from './figure-labels.ts';
import { velocitiesIn, type Drawing } from './figure-parts.ts';
import { fitRows, stackRows, type FigurePanel, type FigureRow, type StageSize } from './layout.ts';
import { lineSketch, pathsSketch } from './plane-panels.ts';
import { sketchVelocity } from './sketch.ts';
import { legSketch, straightSketch, uprightSketch } from './straight-panels.ts';
import { triangleSketch } from './triangle.ts';

function impactRows(drawing: Drawing): FigureRow[] {
  const { impact, locale } = drawing;
  const [{ problem, scenario, status, scene }, words] = [impact, locale.text.impact.diagram];
  const upright = scenario.isUpright;
  const half = (at: 0 | 1): FigurePanel => {
    const hasPaths = isByMomentum(impact) || (problem.sticks && !problem.isWall && at === 1);
    const sketch = upright
      ? uprightSketch
      : !problem.isOblique
        ? straightSketch
        : hasPaths
          ? pathsSketch
          : lineSketch;
    return {
      title: at === 0 ? words.before : words.after,
      sketch: (room) => (at === 1 && status.kind === 'apart' ? [] : sketch(drawing, at, room)),
    };
  };
  const axes = problem.isOblique
    ? `x →   y${scene.angles === 'bearing' ? ' (N)' : ''} ↑`
    : `${words.positive} ${upright ? '↓' : '→'}`;
  const axesNote = { text: axes, ink: 'muted' } as const;
  const givens = listOtherGivens(impact, locale).map((text, place) => ({
    text,
    ink: 'text' as const,
    lights: place === 0 && hasQuantity(scenario, 'e') ? ('e' as const) : undefined,
  }));
  if (upright) {
    const mass = massLabel(impact, 0, locale);
    const notes = [
      ...(mass ? [{ text: mass, ink: inkAt(impact, 0), lights: 'm1' as const }] : []),
      ...givens,
      axesNote,
    ];
    return [{ panels: [half(0), half(1)] }, { panels: [], notes }];
  }
  const legRows = (title: string, legs: readonly LegId[]): FigureRow[] =>
    legs.map((id) => ({ panels: [{ title, sketch: (room) => legSketch(drawing, id, room) }] }));
  const isCutShort = impact.posed.scenarios[scenario.index + 1]?.journey === 'slides';
  const triangle = problem.isOblique && isByMomentum(impact) && triangleSketch(drawing);
  return [
    ...legRows(
      words.first,
      scenario.legs.filter((id) => id === 'drop1'),
    ),
    { panels: [half(0)], notes: [axesNote] },
    { panels: [half(1)], notes: givens },
    ...legRows(
      isCutShort ? words.unhindered : words.last,
      status.kind === 'apart' ? [] : scenario.legs.filter((id) => id !== 'drop1'),
    ),
    ...(triangle ? [{ panels: [{ title: words.momenta, sketch: triangle }] }] : []),
  ];
}

/** It is as tall as it needs to be. */
export function drawDiagram(
  impact: RevealedImpact,
  size: Omit<StageSize, 'height'>,
  locale: Locale,
  highlights: readonly Highlight[] = [],
  showsAngle: Drawing['showsAngle'] = () => true,
): Figure {
  return stackRows(impactRows({ impact, locale, showsAngle }), size, highlights);
}

/** In text heights. In the plane, labels can move up and down to find room. */
const NARROWEST_IN_PLANE = 21;

/** For the strip over a board. With a triangle to show, what has no angle before the impact is left to the stage. */
export function stripDiagram(
  impact: RevealedImpact,
  size: StageSize,
  locale: Locale,
  highlights: readonly Highlight[] = [],
): Figure {
  const rows = impactRows({ impact, locale, showsAngle: () => true });
  const isSquare = velocitiesIn(impact, 0).every((name) =>
    sketchVelocity(impact, name)?.parts.some(({ sign }) => sign === 0),
  );
  return fitRows(isSquare && rows.length > 2 ? rows.slice(-2) : rows, size, highlights, NARROWEST_IN_PLANE);
}

/** In a box of a given height. */
export const fitDiagram = (
  impact: RevealedImpact,
  size: StageSize,
  locale: Locale,
  highlights: readonly Highlight[] = [],
): Figure => fitRows(impactRows({ impact, locale, showsAngle: () => true }), size, highlights);
