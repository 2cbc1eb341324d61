// All the spheres that touch one another at one instant. Its contacts are resolved in rounds: those that are closing,
// then those that this has set closing, and so on. No round depends on the order of the spheres. Rounds that
// would never end are a collapse, and one last group of all the contacts goes straight to where they lead.
import { Body, rankOf, type Struck } from './bodies.ts';
import { contactAt, isClosing, restitutionAt, type TableContact } from './contact.ts';
import { Schedule } from './schedule.ts';

const byIndices = (a: TableContact, b: TableContact) =>
  a.body.index - b.body.index || rankOf(a.obstacle) - rankOf(b.obstacle);

/** Once a blow would have faded to this share of itself, what is still closing is collapsing. */
const FADED = 1e-9;

export interface Cluster {
  /** The group last taken is all its contacts, which are to stop closing and not to bounce. So is any later one. */
  readonly hasCollapsed: boolean;
  readonly members: readonly Body[];
  /** The next closing contacts that share a sphere. The last group must have been pushed first. */
  takeGroup(): TableContact[] | undefined;
}

/** The predicted pair touches by definition, whatever rounding has made of its gap. */
export function clusterAt(
  body: Body,
  obstacle: Struck,
  t: number,
  schedule: Schedule,
  restitution: number,
): Cluster {
  const contact = contactAt(body, obstacle, t);
  const isLone =
    schedule.touchedBy(body, obstacle, t).length === 0 &&
    !(obstacle instanceof Body && schedule.touchedBy(obstacle, body, t).length > 0);
  return isLone ? new LoneContact(contact) : new LinkedContacts(contact, t, schedule, restitution);
}

/** The usual cluster, which needs no rounds. */
class LoneContact implements Cluster {
  readonly hasCollapsed = false;
  readonly members: Body[];
  private readonly contact: TableContact;

  constructor(contact: TableContact) {
    const { body, obstacle } = contact;
    this.members = obstacle instanceof Body ? [body, obstacle] : [body];
    this.contact = contact;
  }

  takeGroup(): TableContact[] | undefined {
    return isClosing(this.contact) ? [this.contact] : undefined;
  }
}

class LinkedContacts implements Cluster {
  readonly members: Body[] = [];
  private readonly contactsOf = new Map<Body, TableContact[]>();
  /** This round's groups that are still to be resolved. They share no sphere. */
  private groups: TableContact[][] = [];
  /** The contacts that may be closing in the next round. */
  private disturbed: TableContact[] = [];

  private readonly contacts: TableContact[] = [];
  private readonly restitution: number;
  /** The share of a blow that the rounds so far could have passed on: an impact passes on (1 + e)/2. */
  private strength = 1;
  hasCollapsed = false;

  constructor(first: TableContact, t: number, schedule: Schedule, restitution: number) {
    this.restitution = restitution;
    this.add(first);
    // The iteration reaches the members that are added on the way.
    for (const member of this.members) {
      member.moveTo(t);
      for (const other of schedule.touchedBy(member, null, t)) {
        const isKnown = this.contactsOf
          .get(member)
          ?.some(({ body, obstacle }) => body === other || obstacle === other);
        if (!isKnown) this.add(contactAt(member, other, t));
      }
    }
  }

  private add(contact: TableContact): void {
    this.contacts.push(contact);
    this.disturbed.push(contact);
    for (const body of [contact.body, contact.obstacle]) {
      if (!(body instanceof Body)) continue;
      const contacts = this.contactsOf.get(body);
      if (contacts) contacts.push(contact);
      else {
        this.contactsOf.set(body, [contact]);
        this.members.push(body);
      }
    }
  }

  private sharingASphere({ body, obstacle }: TableContact): TableContact[] {
    const own = this.contactsOf.get(body) ?? [];
    const others = (obstacle instanceof Body && this.contactsOf.get(obstacle)) || [];
    return others.length > 1 ? own.concat(others) : own;
  }

  private startRound(): void {
    const closing = this.disturbed.filter(isClosing);
    this.disturbed = [];
    if (closing.length === 0) return;
    this.hasCollapsed = this.strength < FADED;
    const liveliest = closing.reduce(
      (most, contact) => Math.max(most, restitutionAt(contact, this.restitution)),
      0,
    );
    this.strength *= (1 + liveliest) / 2;
    if (this.hasCollapsed) this.groups = [this.contacts.sort(byIndices)];
    else this.groups = closing.length === 1 ? [closing] : this.groupsAmong(closing);
  }

  /** The first to be resolved comes last. */
  private groupsAmong(closing: TableContact[]): TableContact[][] {
    const groups: TableContact[][] = [];
    const ungrouped = new Set(closing.sort(byIndices));
    for (const first of ungrouped) {
      ungrouped.delete(first);
      const group = [first];
      for (const contact of group)
        for (const next of this.sharingASphere(contact)) if (ungrouped.delete(next)) group.push(next);
      groups.push(group.sort(byIndices));
    }
    return groups.reverse();
  }

  takeGroup(): TableContact[] | undefined {
    if (this.groups.length === 0) this.startRound();
    const group = this.groups.pop();
    for (const contact of group ?? [])
      for (const next of this.sharingASphere(contact)) this.disturbed.push(next);
    return group;
  }
}
