import { rootPrecision } from '../explain/quantities.ts';
import { TOPIC_INKS, type Topic } from '../explain/topics.ts';
import {
  add,
  advance,
  direction,
  distance,
  dot,
  isZero,
  perpendicular,
  scale,
  subtract,
  vec,
  type Vec,
} from '../math/vector.ts';
import { exactOf, solutionOf } from '../scene/study.ts';
import { passesThrough, REVEAL } from '../scene/view.ts';
import { ghosts } from './motion-shapes.ts';
import type { Setting } from './figure-input.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Shape } from './shapes.ts';
import { toWorld } from './viewport.ts';

/** A root can be 1e300 steps away; this far is just as much out of sight, and keeps positions finite. */
const FARTHEST_TIME = 1e60;
const nearer = (t: number) => Math.max(-FARTHEST_TIME, Math.min(FARTHEST_TIME, t));

function rootShapes(setting: Setting, index: 0 | 1, isLit: boolean): Shape[] {
  const { scene, reveal, straightAt, blend, locale } = setting;
  const exact = exactOf(scene);
  const root = exact.roots[index];
  if (!root || reveal < REVEAL.when) return [];
  const t = nearer(root.toNumber());
  const ink = TOPIC_INKS[index === 0 ? 'root1' : 'root2'];
  const name = locale.numbers.named(index === 0 ? 't₁' : 't₂', root, rootPrecision(exact));
  const label =
    index === 1 && passesThrough(setting.view) ? `${locale.text.stage.labels.exit} ${name}` : name;
  const centres = straightAt(t);
  if (blend === 1) return [point(centres[0], 'dot', { ink, size: isLit ? 8 : 6, label, pointer: label })];
  const onScreen = ({ x, y }: Vec) => vec(x, y * Math.sign(setting.viewport.scale.y));
  const isInStep = t >= 0 && t <= 1;
  const look = {
    ink,
    width: isLit ? 3.5 : 2,
    dash: isInStep ? DASHED : DOTTED,
    fill: isLit ? 0.14 : undefined,
    towards: onScreen(scale(setting.velocities[0], t < 0 ? -1 : 1)),
  };
  const lead = isInStep
    ? []
    : [line(straightAt(t < 0 ? 0 : 1)[0], centres[0], { ink, width: 1.5, dash: DOTTED })];
  return [...lead, ...ghosts(setting, centres, look, label)];
}

/** The ray that sphere 1 moves along, seen from sphere 2; traced backwards too when a root is in the past. */
function rayShapes({ scene, velocities, viewport }: Setting): Shape[] {
  if (isZero(velocities[0])) return [];
  const { position } = scene.spheres[0];
  const reach = distance(position, viewport.centre) + distance(toWorld(viewport, vec(0, 0)), viewport.centre);
  const along = direction(velocities[0]);
  return [
    line(
      advance(position, along, (exactOf(scene).roots[0]?.sign ?? 0) < 0 ? -reach : 0),
      advance(position, along, reach),
      {
        ink: 'w',
        width: 1.25,
        dash: DASHED,
      },
    ),
  ];
}

function topicShapes(setting: Setting, topic: Topic): Shape[] {
  const { scene, reveal, straightAt, pixels, locale } = setting;
  const [first, second] = scene.spheres;
  const w = subtract(first.velocity, second.velocity);
  const d = subtract(first.position, second.position);
  const ink = TOPIC_INKS[topic];
  const { impact } = solutionOf(scene);
  const contact = impact && reveal >= REVEAL.when ? straightAt(impact.t0) : null;

  switch (topic) {
    case 'd':
      return [arrow(second.position, first.position, { ink, width: 3.5, label: 'd' })];
    case 'w':
      return [arrow(first.position, add(first.position, w), { ink, width: 3.5, label: 'w' })];
    case 'R': {
      const R = first.radius + second.radius;
      const [rim, centre] = contact ?? [
        advance(second.position, direction(perpendicular(d)), R),
        second.position,
      ];
      return [
        circle(centre, R, { ink, width: 1.5, dash: DASHED }),
        line(centre, rim, { ink, width: 3.5, label: 'R' }),
      ];
    }
    case 'projection': {
      // d·w is ‖w‖ times the shadow that d casts on the line of w.
      const foot = advance(first.position, direction(w), -dot(d, direction(w)));
      const shadow = [
        line(second.position, foot, { ink, width: 1.5, dash: DASHED }),
        arrow(foot, first.position, { ink, width: 6, label: 'd·w / ‖w‖' }),
      ];
      return [...topicShapes(setting, 'd'), ...(isZero(w) ? [] : [...topicShapes(setting, 'w'), ...shadow])];
    }
    case 'closest': {
      const { closest } = solutionOf(scene).working;
      if (!closest || reveal < REVEAL.when) return [];
      const centres = straightAt(nearer(closest.t));
      return [
        ...ghosts(setting, centres, { ink, width: 1.5, dash: DOTTED }),
        line(...centres, { ink, width: 3, label: locale.text.stage.labels.closest }),
      ];
    }
    case 'impact':
      return contact
        ? contact.flatMap((centre, index) => [
            circle(centre, (setting.radii[index] ?? 0) + pixels(1), { ink, width: 3.5, fill: 0.14 }),
            point(centre, 'dot', { ink, size: 4, label: index === 0 ? 'P₁' : 'P₂' }),
          ])
        : [];
    default:
      return [];
  }
}

export function whenShapes(setting: Setting): Shape[] {
  const { scene, view, blend, topics } = setting;
  const showsRoots = passesThrough(view) || blend === 1;
  const roots = ([0, 1] as const).flatMap((index) => {
    const isLit = topics.includes(index === 0 ? 'root1' : 'root2');
    // The impact's own outline already marks the first root.
    const isMarked = index === 0 && blend < 1 && solutionOf(scene).impact !== null;
    return isLit || (showsRoots && !isMarked) ? rootShapes(setting, index, isLit) : [];
  });
  return [
    ...(blend === 1 ? rayShapes(setting) : []),
    ...topics.flatMap((topic) => topicShapes(setting, topic)),
    ...roots,
  ];
}
