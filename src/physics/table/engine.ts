// Jumps from impact to impact: take the earliest prediction, move there, push, and predict again.
import { bodiesOf, Body, lengthOf, Wall, type Struck } from './bodies.ts';
import { checkApart, checkTable } from './check-table.ts';
import { clusterAt, type Cluster } from './cluster.ts';
import { closingSpeed, gapAt, restitutionAt, tolerance, type TableContact } from './contact.ts';
import { delayTo, ROUNDING, TOUCHING } from './prediction.ts';
import { stoppingPush, stoppingPushes } from './pushes.ts';
import { Schedule } from './schedule.ts';
import type { TableEvent, TableInput } from './types.ts';

/** Contacts that all close slower than this share of the fastest starting speed are elastic, or they might never end. */
const SLOW = 1e-6;
const MOST_MENDINGS = 4;

/** Closing contacts that share a sphere, solved together. Nearly always there is one. */
export interface Bounce {
  readonly t: number;
  readonly restitution: number;
  /** It ends a collapse, and may push contacts that were not closing. */
  readonly isCollapse: boolean;
  /** Those of the contacts that push, and how hard. */
  readonly pushes: readonly { readonly contact: TableContact; readonly impulse: number }[];
}

export function eventOf(t: number, { body, obstacle, nx, ny }: TableContact): TableEvent {
  const isSphere = obstacle instanceof Body;
  const other = isSphere ? obstacle.index : null;
  const wall = isSphere ? null : obstacle.index;
  return { t, sphere: body.index, other, wall, normal: { x: nx, y: ny } };
}

/** Where two walls join, or lie along each other, a sphere has one contact twice. */
const isRepeat = (contact: TableContact, earlier: TableContact | undefined) =>
  earlier?.body === contact.body &&
  earlier.obstacle instanceof Wall &&
  lengthOf(contact.nx - earlier.nx, contact.ny - earlier.ny) < 1e-9;

function withoutRepeats(group: TableContact[]): TableContact[] {
  return group.filter((contact, index) => {
    for (let earlier = index - 1; group[earlier]?.body === contact.body; earlier--)
      if (isRepeat(contact, group[earlier])) return false;
    return true;
  });
}

function pushesFor(group: TableContact[], restitution: number, isCollapse: boolean): Bounce['pushes'] {
  if (group.length === 1) {
    const contact = group[0] as TableContact;
    return [{ contact, impulse: (1 + restitution) * stoppingPush(contact) }];
  }
  const contacts = withoutRepeats(group);
  const stopping = stoppingPushes(contacts, isCollapse);
  return contacts
    .map((contact, index) => ({ contact, impulse: (1 + restitution) * (stopping[index] ?? 0) }))
    .filter(({ impulse }) => impulse !== 0);
}

/** One tick of a rounded clock can carry a fast sphere past what it hits. Step back, and aim again from nearby. */
function placeInContact(body: Body, obstacle: Struck, t: number): void {
  const isTouching = Math.abs(gapAt(body, obstacle, t)) <= tolerance(body, obstacle);
  if (isTouching && delayTo(body, obstacle) < Infinity) return;
  const pair = obstacle instanceof Body ? [body, obstacle] : [body];
  for (const each of pair) each.slide(-ROUNDING * t);
  const delay = Math.min(delayTo(body, obstacle), 2 * ROUNDING * t);
  for (const each of pair) each.slide(delay);
}

/** What is left of a velocity that should have cancelled would carry a resting sphere into its neighbour. */
function accelerate(body: Body, dvx: number, dvy: number): void {
  const noise = ROUNDING * body.roughSpeed;
  body.setVelocity(body.vx + dvx, body.vy + dvy);
  if (body.roughSpeed <= noise) body.setVelocity(0, 0);
}

function push({ pushes }: Bounce): void {
  for (const { contact, impulse } of pushes) {
    const { body, obstacle, nx, ny } = contact;
    accelerate(body, (impulse / body.mass) * nx, (impulse / body.mass) * ny);
    if (obstacle instanceof Body)
      accelerate(obstacle, (-impulse / obstacle.mass) * nx, (-impulse / obstacle.mass) * ny);
  }
}

export class Engine {
  readonly bodies: readonly Body[];
  readonly walls: readonly Wall[];
  private readonly duration: number;
  private readonly restitution: number;
  /** The fastest starting speed. */
  private readonly fastest: number;
  readonly schedule: Schedule;
  private cluster: Cluster | null = null;
  private now = 0;

  /** Throws a RangeError when the table is outside the limits. */
  constructor(table: TableInput) {
    checkTable(table);
    const { spheres, walls = [], restitution = 1, duration } = table;
    this.bodies = bodiesOf(spheres);
    this.walls = walls.map((wall, index) => new Wall(wall, index, restitution));
    this.duration = duration;
    this.restitution = restitution;
    this.fastest = Math.max(0, ...this.bodies.map(({ vx, vy }) => lengthOf(vx, vy)));
    this.schedule = new Schedule(this.bodies, this.walls);
    checkApart(this.bodies, this.schedule);
    this.schedule.predictAll(0);
  }

  /** The next bounce within the duration. It must be applied before another is asked for. */
  next(): Bounce | null {
    for (;;) {
      const group = this.cluster?.takeGroup();
      if (group) return this.solve(group);
      if (!this.moveToNextCluster()) return null;
    }
  }

  private moveToNextCluster(): boolean {
    if (this.cluster) this.schedule.renew(this.cluster.members, this.now);
    this.cluster = null;
    // An impact at the very end counts, even if rounding has put it just after.
    const next = this.schedule.takeNext(this.duration * (1 + ROUNDING));
    if (!next) return false;
    const { body, obstacle } = next;
    this.now = Math.max(this.now, next.t);
    body.moveTo(this.now);
    if (obstacle instanceof Body) obstacle.moveTo(this.now);
    placeInContact(body, obstacle, this.now);
    this.cluster = clusterAt(body, obstacle, this.now, this.schedule, this.restitution);
    return true;
  }

  /** The least among the contacts, unless they are all slow. */
  private restitutionOf(group: readonly TableContact[]): number {
    let least = 1;
    let fastest = -Infinity;
    for (const contact of group) {
      least = Math.min(least, restitutionAt(contact, this.restitution));
      fastest = Math.max(fastest, closingSpeed(contact));
    }
    return fastest >= SLOW * this.fastest ? least : 1;
  }

  private solve(group: TableContact[]): Bounce {
    const t = Math.min(this.now, this.duration);
    const isCollapse = this.cluster?.hasCollapsed ?? false;
    const restitution = isCollapse ? 0 : this.restitutionOf(group);
    return { t, restitution, isCollapse, pushes: pushesFor(group, restitution, isCollapse) };
  }

  apply(bounce: Bounce): void {
    push(bounce);
    // Rounding leaves a collapse's spheres a hair from one velocity. Mending that is no further impact.
    for (let mended = 0; bounce.isCollapse && mended < MOST_MENDINGS; mended++) {
      const group = this.cluster?.takeGroup();
      if (!group?.every((contact) => closingSpeed(contact) < TOUCHING * this.fastest)) return;
      push(this.solve(group));
    }
  }
}
