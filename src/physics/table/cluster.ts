// All the spheres that touch one another at one instant. Its contacts are resolved in rounds: those that are closing,
// then those that this has set closing, and so on. No round depends on the order of the spheres.
import { Body, rankOf, type Struck } from './bodies.ts';
import { contactAt, type TableContact } from './contact.ts';
import { delayTo } from './prediction.ts';
import { Schedule } from './schedule.ts';

const isClosing = ({ body, obstacle }: TableContact) => delayTo(body, obstacle) < Infinity;

const byIndices = (a: TableContact, b: TableContact) =>
  a.body.index - b.body.index || rankOf(a.obstacle) - rankOf(b.obstacle);

export interface Cluster {
  readonly members: readonly Body[];
  /** The next closing contacts that share a sphere. The last group must have been pushed first. */
  takeGroup(): TableContact[] | undefined;
}

/** The predicted pair touches by definition, whatever rounding has made of its gap. */
export function clusterAt(body: Body, obstacle: Struck, t: number, schedule: Schedule): Cluster {
  const contact = contactAt(body, obstacle, t);
  const isLone =
    schedule.touchedBy(body, obstacle, t).length === 0 &&
    !(obstacle instanceof Body && schedule.touchedBy(obstacle, body, t).length > 0);
  return isLone ? new LoneContact(contact) : new LinkedContacts(contact, t, schedule);
}

/** The usual cluster, which needs no rounds. */
class LoneContact implements Cluster {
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

  constructor(first: TableContact, t: number, schedule: Schedule) {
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

  takeGroup(): TableContact[] | undefined {
    if (this.groups.length === 0) this.startRound();
    const group = this.groups.pop();
    for (const contact of group ?? [])
      for (const next of this.sharingASphere(contact)) this.disturbed.push(next);
    return group;
  }
}
