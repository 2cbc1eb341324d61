import { leavesOf } from '../../algebra/tree.ts';
import type { Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import { VELOCITIES, type VelocityName } from '../../physics/impact/story.ts';
import { REVEAL } from '../../working/hiding.ts';
import { solveChain } from '../chain.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { onDemand } from '../readings.ts';
import { revealImpact, type RevealedImpact } from '../revealed.ts';
import { keyOfPart, type ImpactScene } from '../scene.ts';
import { drawDiagram } from './whole-diagram.ts';

/** What earlier impacts hand on would give their answers away, so it is drawn as unknown. */
function withoutCarried(impact: RevealedImpact): RevealedImpact {
  const { carried, readings, formulas, problem, scenario } = impact;
  const velocities = VELOCITIES.filter((name) => carried.includes(name));
  const isKept = (id: QuantityId) => {
    const { velocity } = IMPACT_QUANTITIES[id];
    if (id !== 'm1' && id !== 'm2' && id !== 'mass') return !velocity || !velocities.includes(velocity);
    const mass = (id === 'mass') === scenario.bursts && scenario.carried[id === 'm2' ? 1 : 0]?.mass;
    return !mass || leavesOf(mass).every(({ given }) => given);
  };
  return {
    ...impact,
    problem: { ...problem, ...Object.fromEntries(velocities.map((name) => [name, {}])) },
    readings: onDemand((id) => (isKept(id) ? readings[id] : undefined)),
    formulas: onDemand((id) => (isKept(id) ? formulas[id] : undefined)),
  };
}

/** The exam diagram of each impact, up to the one at `lastPlace`. */
export const impactFigures = (scene: ImpactScene, lastPlace: number, locale: Locale): Figure[] =>
  solveChain(scene)
    .slice(0, lastPlace + 1)
    .map((impact) => drawProblem(withoutCarried(revealImpact(impact, { level: REVEAL.nothing })), locale));

function drawProblem(impact: RevealedImpact, locale: Locale): Figure {
  const isGiven = (name: VelocityName) =>
    (['angle', 'slant'] as const).some((part) => keyOfPart(name, part) in impact.setup.givens);
  const figure = drawDiagram(impact, { width: 360, textSize: 13 }, locale, [], isGiven);
  // Flat and pale, for a photocopier.
  const marks = figure.marks.map((mark) =>
    mark.kind === 'circle' && mark.isShaded ? { ...mark, isShaded: false, fill: 0.25, width: 1.5 } : mark,
  );
  return { ...figure, marks };
}
