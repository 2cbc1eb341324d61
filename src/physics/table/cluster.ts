// All the spheres that touch one another at one instant. Its contacts are resolved in rounds: those that are closing,
// then those that this has set closing, and so on. No round depends on the order of the spheres.
import { Body, type Obstacle } from './bodies.ts';
import { contactAt, mayTouchAt, touchesAt, type Contact } from './contact.ts';
import type { Grid } from './grid.ts';
import { delayTo } from './prediction.ts';

const isClosing = ({ body, obstacle }: Contact) => delayTo(body, obstacle) < Infinity;

/** Spheres before walls. */
const rank = ({ obstacle }: Contact) => obstacle.index + (obstacle instanceof Body ? 0 : 1e6);
const byIndices = (a: Contact, b: Contact) => a.body.index - b.body.index || rank(a) - rank(b);

export class Cluster {
  /** Each sphere's contacts. */
  readonly members = new Map<Body, Contact[]>();
  /** This round's groups that are still to be resolved. They share no sphere. */
  private groups: Contact[][] = [];
  /** The contacts that may be closing in the next round. */
  private disturbed: Contact[];

  /** The predicted pair touches by definition, whatever rounding has made of its gap. */
  constructor(body: Body, obstacle: Obstacle, t: number, grid: Grid, bodies: readonly Body[]) {
    this.disturbed = [];
    this.add(contactAt(body, obstacle, t));
    // A Map's iteration reaches what is added on the way.
    for (const member of this.members.keys()) {
      member.moveTo(t);
      const { states, index } = member;
      const { spheres, walls } = grid.near(member);
      for (const other of spheres)
        if (other !== index && mayTouchAt(states, index, other, t))
          this.consider(member, bodies[other] as Body, t);
      for (const wall of walls) this.consider(member, wall, t);
    }
  }

  private consider(member: Body, other: Obstacle, t: number): void {
    const isKnown = this.members
      .get(member)
      ?.some(({ body, obstacle }) => body === other || obstacle === other);
    if (!isKnown && touchesAt(member, other, t)) this.add(contactAt(member, other, t));
  }

  private add(contact: Contact): void {
    this.disturbed.push(contact);
    for (const body of [contact.body, contact.obstacle]) {
      if (!(body instanceof Body)) continue;
      const contacts = this.members.get(body);
      if (contacts) contacts.push(contact);
      else this.members.set(body, [contact]);
    }
  }

  private sharingASphere({ body, obstacle }: Contact): Contact[] {
    const own = this.members.get(body) ?? [];
    const others = (obstacle instanceof Body && this.members.get(obstacle)) || [];
    return others.length > 1 ? own.concat(others) : own;
  }

  private startRound(): void {
    const closing = this.disturbed.filter(isClosing);
    this.disturbed = [];
    if (closing.length === 1) this.groups.push(closing);
    if (closing.length <= 1) return;
    const ungrouped = new Set(closing.sort(byIndices));
    for (const first of ungrouped) {
      ungrouped.delete(first);
      const group = [first];
      for (const contact of group)
        for (const next of this.sharingASphere(contact)) if (ungrouped.delete(next)) group.push(next);
      this.groups.push(group.sort(byIndices));
    }
    this.groups.reverse();
  }

  /** The next closing contacts that share a sphere. The last group must have been pushed first. */
  takeGroup(): Contact[] | undefined {
    if (this.groups.length === 0) this.startRound();
    const group = this.groups.pop();
    for (const contact of group ?? [])
      for (const next of this.sharingASphere(contact)) this.disturbed.push(next);
    return group;
  }
}
