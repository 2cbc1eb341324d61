// The table at one moment of its run, and what is predicted from there.
import { advance, type Vec } from '../math/vector.ts';
import { bodiesOf, Body, Wall } from '../physics/table/bodies.ts';
import { contactAt } from '../physics/table/contact.ts';
import { eventOf } from '../physics/table/engine.ts';
import { sphereImpactTime, wallImpactTime } from '../physics/table/prediction.ts';
import type { Motion, TableEvent } from '../physics/table/types.ts';
import type { Run } from './run.ts';

export interface Moment {
  readonly t: number;
  /** How many impacts have happened. Several can share one time, so the time alone does not say. */
  readonly count: number;
  readonly motions: readonly Motion[];
}

export const lookUpMoment = (run: Run, t: number, count: number): Moment => ({
  t,
  count,
  motions: run.paths.motionsAt(t, count),
});

export interface Predicted extends TableEvent {
  /** Its place in the queue, from 0. */
  readonly rank: number;
  /** Where the surfaces would touch. */
  readonly at: Vec;
  /** Its place among the run's impacts, if it is the earliest. */
  readonly impact: number | null;
  /** The earliest impact changes a velocity that it counts on. */
  readonly isSpoilt: boolean;
  /** It follows from the last impact. */
  readonly isNew: boolean;
}

export interface Queue {
  /** The first few, and the first few that are spoilt, in order. */
  readonly shown: readonly Predicted[];
  readonly length: number;
  /** Null while the earliest, and what it throws away, are hidden. */
  readonly spoilt: number | null;
}

const SHOWN = { first: 7, spoilt: 4 };

export const spheresOf = ({ sphere, other }: Pick<TableEvent, 'sphere' | 'other'>): number[] =>
  other === null ? [sphere] : [sphere, other];

/**
 * Every pair that would meet if all went straight on. The engine keeps only each sphere's earliest, and looks only
 * nearby, which gives the same next impact.
 */
export function queueAt(run: Run, { t, count, motions }: Moment): Queue {
  const { spheres, walls: wallInputs } = run.table;
  const bodies = bodiesOf(spheres.map((sphere, index) => ({ ...sphere, ...motions[index] })));
  const walls = wallInputs.map((wall, index) => new Wall(wall, index, 1));
  const groupAt = (place: number) => {
    const { first = 0, end = 0 } = run.impacts[place] ?? {};
    return run.impacts.slice(first, end);
  };
  const [next, last] = [groupAt(count), groupAt(count - 1)];
  const [willChange, haveChanged] = [new Set(next.flatMap(spheresOf)), new Set(last.flatMap(spheresOf))];

  const all: { delay: number; sphere: number; other: number | null; wall: number | null; place: number }[] =
    [];
  function add(delay: number, sphere: number, other: number | null, wall: number | null): void {
    if (delay === Infinity) return;
    const place = next.findIndex(
      (each) => each.sphere === sphere && each.other === other && each.wall === wall,
    );
    all.push({ delay, sphere, other, wall, place });
  }
  for (const body of bodies) {
    const { index } = body;
    for (let other = index + 1; other < bodies.length; other++)
      add(sphereImpactTime(body, bodies[other] as Body), index, other, null);
    for (const wall of walls) add(wallImpactTime(body, wall), index, null, wall.index);
  }
  // Rounding must not put anything ahead of what the run itself did next.
  all.sort((one, other) => Number(other.place >= 0) - Number(one.place >= 0) || one.delay - other.delay);

  const isSpoilt = (entry: (typeof all)[number]) =>
    entry.place < 0 && spheresOf(entry).some((each) => willChange.has(each));
  let spoilt = 0;
  const shown = all.flatMap((entry, rank): Predicted[] => {
    const isShown = (isSpoilt(entry) && ++spoilt <= SHOWN.spoilt) || rank < SHOWN.first;
    const [body, obstacle] = [
      bodies[entry.sphere],
      entry.other === null ? walls[entry.wall ?? 0] : bodies[entry.other],
    ];
    if (!isShown || !body || !obstacle) return [];
    const event = next[entry.place] ?? eventOf(t + entry.delay, contactAt(body, obstacle, entry.delay));
    return [
      {
        ...event,
        rank,
        at: advance(body.motionAt(entry.delay).position, event.normal, -body.radius),
        impact: entry.place < 0 ? null : count + entry.place,
        isSpoilt: isSpoilt(entry),
        isNew: spheresOf(entry).some((each) => haveChanged.has(each)),
      },
    ];
  });
  return { shown, length: all.length, spoilt };
}

/** The predictions alone, for a lesson that asks which of them will happen. */
export const unmarked = (queue: Queue): Queue => ({
  shown: queue.shown
    .filter(({ rank }) => rank < SHOWN.first)
    .map((each) => ({ ...each, impact: null, isSpoilt: false })),
  length: queue.length,
  spoilt: null,
});
