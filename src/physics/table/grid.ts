// Which cells each sphere is in, and until when. A sphere is in every cell that it overlaps, and the outermost cells
// reach to infinity, so that nothing is ever outside.
import { clamp } from '../../math/range.ts';
import type { Body, Wall } from './bodies.ts';
import { distanceToBox, divideTable, type Halves, type Region } from './cells.ts';
import { Members } from './members.ts';
import { ROUNDING } from './prediction.ts';

/** Keeps the time between two placings from rounding to 0. */
const LEAST_MARGIN = 1e-150;
/** Where a room's least x, and its least y, are kept. The greatest follows each. */
const X = 0;
const Y = 2;

/** More than any gap that counts as touching, and than rounding can misplace the sphere by. */
function marginAt(body: Body, t: number): number {
  const size = Math.abs(body.xAt(t)) + Math.abs(body.yAt(t)) + body.roughSpeed * t;
  return 0.001 * body.radius + ROUNDING * size + LEAST_MARGIN;
}

export class Grid {
  readonly members: Members;
  private readonly whole: Region;
  /** Four numbers a sphere: the box that its centre can move in without its reaching a further cell. */
  private readonly rooms: Float64Array;
  /** The regions that the sphere being placed has still to go into. */
  private readonly waiting: Region[] = [];

  constructor(bodies: readonly Body[], walls: readonly Wall[], t: number) {
    this.whole = divideTable(
      bodies.map((body) => ({ x: body.xAt(t), y: body.yAt(t), radius: body.radius + marginAt(body, t) })),
      walls,
    );
    this.members = new Members(bodies.length);
    this.rooms = new Float64Array(4 * bodies.length);
    for (const body of bodies) this.place(body, t);
  }

  /** When the sphere will reach a further cell. */
  leavingTime({ index, t, x, y, vx, vy }: Body): number {
    const { rooms } = this;
    const sideways = vx === 0 ? Infinity : ((rooms[4 * index + X + +(vx > 0)] as number) - x) / vx;
    const upOrDown = vy === 0 ? Infinity : ((rooms[4 * index + Y + +(vy > 0)] as number) - y) / vy;
    return t + Math.min(sideways, upOrDown);
  }

  /** Brings the sphere's cells up to date, if it may have left one behind or has reached a further one. */
  follow(body: Body, t: number): void {
    if (this.members.isInSeveral(body.index) || this.leavingTime(body) <= t) this.place(body, t);
  }

  /** It joins cells from two margins away and is due again at one, so that each placing moves the clock on. */
  private place(body: Body, t: number): void {
    const { members, waiting } = this;
    const x = body.xAt(t);
    const y = body.yAt(t);
    const margin = marginAt(body, t);
    const reach = body.radius + margin;
    const room = 4 * body.index;
    this.rooms[room + X] = this.rooms[room + Y] = -Infinity;
    this.rooms[room + X + 1] = this.rooms[room + Y + 1] = Infinity;
    members.leaveAll(body.index);
    for (let region: Region | undefined = this.whole; region;) {
      if (!region.isCut) {
        members.join(body.index, region);
        region = waiting.pop();
        continue;
      }
      const { isUpright, at, low, high }: Halves = region;
      const offset = (isUpright ? x : y) - at;
      if (offset < -reach - margin) {
        this.keepBelow(room + (isUpright ? X : Y), at - reach);
        region = low;
      } else if (offset > reach + margin) {
        this.keepAbove(room + (isUpright ? X : Y), at + reach);
        region = high;
      } else if (region.side < reach && this.keepsClear(room, x, y, reach + margin, region)) {
        region = waiting.pop();
      } else {
        waiting.push(low);
        region = high;
      }
    }
  }

  private keepAbove(axis: number, least: number): void {
    this.rooms[axis] = Math.max(this.rooms[axis] as number, least);
  }

  private keepBelow(axis: number, greatest: number): void {
    this.rooms[axis + 1] = Math.min(this.rooms[axis + 1] as number, greatest);
  }

  /** A giant is within reach of every line through the square about it, but need not join the corners' small cells. */
  private keepsClear(room: number, x: number, y: number, reach: number, { box, side }: Halves): boolean {
    // Outer cells go on past their boxes, so a centre outside the table counts as on its edge.
    const { left, right, bottom, top } = (this.whole as Halves).box;
    const gap =
      distanceToBox(clamp(x, { min: left, max: right }), clamp(y, { min: bottom, max: top }), box) - reach;
    if (gap <= side) return false;
    this.keepAbove(room + X, x - gap / 2);
    this.keepBelow(room + X, x + gap / 2);
    this.keepAbove(room + Y, y - gap / 2);
    this.keepBelow(room + Y, y + gap / 2);
    return true;
  }
}
