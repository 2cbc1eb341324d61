// The Impact page's examples, by the keys of their links.
import { memoiseByIdentity } from '../math/memoise.ts';
import type { LinkValues } from '../scene/keys.ts';
import { impactFrom } from './keys.ts';
import { OPENING_IMPACT } from './scene.ts';
import { plainImpactView } from './view.ts';

const readOnce = memoiseByIdentity((values: LinkValues) =>
  plainImpactView(impactFrom(values) ?? OPENING_IMPACT),
);

const KEYS = {
  headOn: { m1: 3, ux1: 4, m2: 2, ux2: -1, e: 0.5 },
  trucks: { m1: '20 t', ux1: 3, m2: '10 t', ux2: 0, stick: 1 },
  findE: { m1: 2, ux1: 5, m2: 3, ux2: 0, vx1: -0.4 },
  inTermsOfE: { m1: '2m', ux1: '3u', m2: 'm', ux2: '-u' },
  bat: { with: 'wall', m1: '150 g', ux1: 20, vx1: -15, lasts: 0.01 },
  cushion: { with: 'wall', m1: 0.2, uspeed1: 4, uangle1: 300, wx: 1, e: '1/3' },
  snooker: { m1: 1, uspeed1: 2, uangle1: 30, m2: 1, ux2: 0, e: 1 },
  again: { m1: 0.3, ux1: 3, m2: 0.2, ux2: -2, e: 0.8, i2carry: 2, i2with: 'wall', i2e: 0.7 },
};

export const IMPACT_EXAMPLES = Object.fromEntries(
  Object.entries(KEYS).map(([name, values]) => [
    name,
    {
      // Read when it is wanted, which the first screen does not wait for.
      get view() {
        return readOnce(values);
      },
    },
  ]),
);
