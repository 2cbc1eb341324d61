// Taking square roots, and bringing numbers from different towers into one.
import { signOfWhole } from './bounds.ts';
import { wholeRoot } from './integers.ts';
import { add, bitsOf, divide, fraction, multiply, negate, whole, type Surd } from './surd.ts';
import * as tower from './tower.ts';
import type { Root, Whole } from './tower.ts';

/**
 * A value that needs more independent square roots than this is approximate: four typed ones, the
 * discriminant's and a length's. Each root doubles a number's terms and about trebles the work of a product.
 @internal */
export const MOST_ROOTS = 6;

/** So is one with several roots whose terms together pass this many bits, about 20,000 digits. */
const MOST_BITS = 2 ** 16;

/** Whether x stays quick to work with when its coefficients get `growth` times longer. */
export function staysQuick(x: Surd, growth = 1): boolean {
  const level = tower.levelOf(x.top);
  return level < 2 || bitsOf(x) * growth * 2 ** level <= MOST_BITS;
}

/** √(top / divisor) = √(top × divisor) / divisor */
const radicandOf = ({ top, divisor }: Surd): Whole => tower.scale(top, divisor);
const over = (x: Surd, divisor: bigint): Surd => fraction(x.top, x.divisor * divisor);

/** A square root of x, of either sign, if the tower up to `root` holds one. */
function findRoot(x: Whole, root: Root | null): Surd | null {
  if (!root) {
    const found = typeof x === 'bigint' ? wholeRoot(x) : null;
    return found === null ? null : whole(found);
  }
  const { below, radicand } = root;
  const unit = whole({ root, p: 0n, q: 1n });
  if (typeof x === 'bigint' || x.root !== root) {
    // (u + v√r)² is free of √r only when v or u is 0.
    const plain = findRoot(x, below);
    if (plain) return plain;
    const multiple = findRoot(tower.multiply(x, radicand), below);
    return multiple && divide(multiple, unit);
  }
  // (u + v√r)² = p + q√r gives u² = (p ± √(p² − q²r)) / 2 and v = q / 2u.
  const rootOfNorm = findRoot(tower.fieldNorm(x), below);
  for (const offset of rootOfNorm ? [rootOfNorm, negate(rootOfNorm)] : []) {
    const square = over(add(whole(x.p), offset), 2n);
    const scaled = findRoot(radicandOf(square), below);
    if (!scaled) continue;
    const u = over(scaled, square.divisor);
    return add(u, multiply(divide(fraction(x.q, 2n), u), unit));
  }
  return null;
}

/** √x in the tower up to `root`, or in that tower with one root more; null when it is full. */
function rootIn(x: Surd, root: Root | null): Surd | null {
  const rootOfDivisor = wholeRoot(x.divisor);
  const radicand = rootOfDivisor ? x.top : radicandOf(x);
  const found = findRoot(radicand, root);
  if (!found && root?.level === MOST_ROOTS) return null;
  const top = found ?? whole(tower.newRoot(radicand, root));
  return over(found && signOfWhole(found.top) < 0 ? negate(top) : top, rootOfDivisor ?? x.divisor);
}

/** √(p + q√r) = √((p + s)/2) ± √((p − s)/2) with s² = p² − q²r: √(2 + √3) is (√6 + √2)/2, as books write it. */
function unnested(x: Surd): Surd | null {
  if (typeof x.top === 'bigint' || x.top.root.level > 1) return null;
  const { p, q } = x.top;
  const s = findRoot(tower.fieldNorm(x.top), null);
  if (!s) return null;
  const [first, second] = [s, negate(s)].map((offset) =>
    rootIn(over(add(whole(p), offset), 2n * x.divisor), null),
  );
  const pair = first && second && inOneTower(first, signOfWhole(q) < 0 ? negate(second) : second);
  return pair ? add(...pair) : null;
}

/** x is not negative. Null when the root would be one too many. */
export const squareRoot = (x: Surd): Surd | null => unnested(x) ?? rootIn(x, tower.topRoot(x.top));

/** One tower's roots, from the lowest, as numbers of another tower, which may have grown up to `top`. */
interface Merger {
  readonly top: Root;
  readonly images: readonly Surd[];
}

/** An entry lasts only as long as both its towers, so a drag leaves nothing behind. */
const mergers = new WeakMap<Root, WeakMap<Root, Merger | null>>();

function translate(x: Whole, images: readonly Surd[]): Surd {
  const image = images[tower.levelOf(x) - 1];
  if (typeof x === 'bigint' || !image) return whole(x);
  return add(translate(x.p, images), multiply(translate(x.q, images), image));
}

function isInTower(root: Root, top: Root | null): boolean {
  return top !== null && (top === root || isInTower(root, top.below));
}

function merge(guest: Root | null, host: Root): Merger | null {
  // Roots that the towers share need no image.
  if (!guest || isInTower(guest, host)) return { top: host, images: [] };
  const known = mergers.get(host) ?? new WeakMap<Root, Merger | null>();
  mergers.set(host, known);
  if (!known.has(guest)) known.set(guest, withImage(guest, merge(guest.below, host)));
  return known.get(guest) ?? null;
}

function withImage(guest: Root, lower: Merger | null): Merger | null {
  const image = lower && rootIn(translate(guest.radicand, lower.images), lower.top);
  if (!lower || !image) return null;
  const images = lower.images.slice();
  images[guest.level - 1] = image;
  const root = tower.topRoot(image.top);
  return { top: root && root.level > lower.top.level ? root : lower.top, images };
}

/** The same two values, spelled with one tower; null when that would take too many roots. */
export function inOneTower(x: Surd, y: Surd): [Surd, Surd] | null {
  if (typeof x.top === 'bigint' || typeof y.top === 'bigint' || x.top.root === y.top.root) return [x, y];
  const keepsX = x.top.root.level >= y.top.root.level;
  const merger = keepsX ? merge(y.top.root, x.top.root) : merge(x.top.root, y.top.root);
  if (!merger) return null;
  if (merger.images.length === 0) return [x, y];
  const moved = ({ top, divisor }: Surd) => over(translate(top, merger.images), divisor);
  return keepsX ? [x, moved(y)] : [moved(x), y];
}
