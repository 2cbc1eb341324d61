// The pushes, none negative, that just stop a group of contacts closing. They minimise the kinetic energy, so they
// are found by conjugate gradients that stop at the bound (Polyak's method), which treats all contacts alike.
import { Body } from './bodies.ts';
import { closingSpeed, isClosing, type TableContact } from './contact.ts';

/** A closing speed this small beside the group's fastest is rounding. */
const SETTLED = 1e-14;
/** A push that changes speeds by less than this share of the fastest closing speed is no push. */
const NEGLIGIBLE = 1e-11;
/** Contacts × steps. A group of hundreds may stop short; what still closes is then pushed in the next round. */
const MOST_WORK = 2e6;

interface Load {
  readonly inverseMass: number;
  x: number;
  y: number;
}

interface Row {
  readonly contact: TableContact;
  readonly first: Load;
  readonly second: Load;
  /** The push that would change this contact's closing speed by 1. */
  readonly mass: number;
  readonly closing: number;
  push: number;
  /** The closing speed that the pushes so far leave. */
  left: number;
  direction: number;
}

function rowsOf(contacts: readonly TableContact[]): { rows: Row[]; loads: Load[] } {
  const loads = new Map<Body | null, Load>();
  function loadOn(body: Body | null): Load {
    const load = loads.get(body) ?? { inverseMass: body ? 1 / body.mass : 0, x: 0, y: 0 };
    loads.set(body, load);
    return load;
  }
  const rows = contacts.map((contact) => {
    const first = loadOn(contact.body);
    const second = loadOn(contact.obstacle instanceof Body ? contact.obstacle : null);
    const mass = 1 / (first.inverseMass + second.inverseMass);
    // The rounding at a fast sphere's resting contact would drown a slow sphere's true closing.
    const closing = Math.min(closingSpeed(contact), isClosing(contact) ? Infinity : 0);
    return { contact, first, second, mass, closing, push: 0, left: closing, direction: 0 };
  });
  return { rows, loads: [...loads.values()] };
}

const sum = <T>(items: readonly T[], term: (item: T) => number) =>
  items.reduce((total, item) => total + term(item), 0);

/** Adds up the momentum that these pushes give each sphere, and returns Σ p²/m. */
function spread(rows: readonly Row[], loads: readonly Load[], pushOf: (row: Row) => number): number {
  for (const load of loads) load.x = load.y = 0;
  for (const row of rows) {
    const x = pushOf(row) * row.contact.nx;
    const y = pushOf(row) * row.contact.ny;
    row.first.x += x;
    row.first.y += y;
    row.second.x -= x;
    row.second.y -= y;
  }
  return sum(loads, ({ x, y, inverseMass }) => (x * x + y * y) * inverseMass);
}

/** By how much the momentum last spread slows this contact's closing. */
const slowing = ({ first, second, contact: { nx, ny } }: Row) =>
  (first.x * nx + first.y * ny) * first.inverseMass - (second.x * nx + second.y * ny) * second.inverseMass;

/** From no pushes at all. With `mayPull`, every contact ends neither closing nor opening. */
function minimise(rows: readonly Row[], loads: readonly Load[], settled: number, mayPull: boolean): void {
  for (const row of rows) Object.assign(row, { push: 0, left: row.closing, direction: 0 });
  let free = rows;
  let lastError = Infinity;
  for (let steps = Math.min(100 + 20 * rows.length, MOST_WORK / rows.length); steps > 0; steps--) {
    if (free.every(({ left }) => Math.abs(left) <= settled)) {
      if (rows.every(({ left }) => left <= settled)) return;
      free = rows.filter(({ push, left }) => push > 0 || left > settled);
      lastError = Infinity;
    }
    const error = sum(free, ({ left, mass }) => left * left * mass);
    for (const row of free) row.direction = row.left * row.mass + (error / lastError) * row.direction;
    const stiffness = spread(free, loads, (row) => row.direction);
    if (!(stiffness > 0)) return;
    const room = (row: Row) => (row.direction < 0 && !mayPull ? row.push / -row.direction : Infinity);
    const length = free.reduce((least, row) => Math.min(least, room(row)), error / stiffness);
    const kept = free.filter((row) => room(row) > length);
    for (const row of free) row.push = room(row) > length ? row.push + length * row.direction : 0;
    for (const row of rows) row.left -= length * slowing(row);
    lastError = kept.length < free.length ? Infinity : error;
    free = kept;
  }
}

/** For a contact on its own. */
export function stoppingPush(contact: TableContact): number {
  const { body, obstacle } = contact;
  return closingSpeed(contact) / (1 / body.mass + (obstacle instanceof Body ? 1 / obstacle.mass : 0));
}

/** One push for each contact; 0 for those that the others already stop. */
export function stoppingPushes(contacts: readonly TableContact[], isCollapse: boolean): number[] {
  if (contacts.length === 1) return contacts.map(stoppingPush);
  const { rows, loads } = rowsOf(contacts);
  const fastest = rows.reduce((most, { left }) => Math.max(most, left), 0);
  // A collapse usually needs every contact. Supposing so spares finding that out one contact at a time.
  if (isCollapse) minimise(rows, loads, SETTLED * fastest, true);
  const isSolved = isCollapse && rows.every(({ push, mass }) => push >= -NEGLIGIBLE * fastest * mass);
  if (!isSolved) minimise(rows, loads, SETTLED * fastest, false);
  for (const row of rows) if (row.push < NEGLIGIBLE * fastest * row.mass) row.push = 0;
  // This factor is 1 for the exact pushes. With it, twice any pushes keep the energy, however rough they are.
  const factor = sum(rows, ({ push, closing }) => push * closing) / spread(rows, loads, ({ push }) => push);
  return rows.map(({ push }) => push * factor);
}
