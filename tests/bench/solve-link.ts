import { shownImpact } from '../../src/impact/chain.ts';
import { impactFrom } from '../../src/impact/keys.ts';
import { revealImpact } from '../../src/impact/revealed.ts';

/** A new scene each time, so that nothing is remembered. */
export const solveLink = (link) =>
  revealImpact(shownImpact(impactFrom(Object.fromEntries(link.split('&').map((pair) => pair.split('='))))), {
    level: 3,
  }).answers;
