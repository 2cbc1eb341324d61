import fc from 'fast-check';
import { shownImpact } from '../../src/impact/chain.ts';
import { impactFrom } from '../../src/impact/keys.ts';
import { revealImpact } from '../../src/impact/revealed.ts';

export const keysOf = (link) => Object.fromEntries(link.split('&').map((pair) => pair.split('=')));
export const impactOf = (link, level = 3) =>
  revealImpact(shownImpact(impactFrom(typeof link === 'string' ? keysOf(link) : link)), {
    level,
    isPredicting: true,
  });

const fraction = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.constantFrom(1, 1, 2, 3, 10))
    .map(([top, bottom]) => `${top}/${bottom}`);

/** The keys of an impact with everything before it given. */
export const forwardImpacts = (isOblique) =>
  fc
    .record({
      m1: fraction(1, 12),
      m2: fraction(1, 12),
      ux1: fraction(-12, 12),
      ux2: fraction(-12, 12),
      e: fc.integer({ min: 1, max: 12 }).map((top) => `${top}/12`),
      ...(isOblique && {
        uy1: fraction(-9, 9),
        uy2: fraction(-9, 9),
        cx: fc.integer({ min: -3, max: 3 }),
        cy: fc.integer({ min: 1, max: 3 }),
      }),
    })
    .filter((keys) => impactOf(keys).status.kind === 'solved');
