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
  bat: { with: 'wall', m1: '150 g', ux1: 20, vx1: -15, lasts: 0.01, find: 'impulse,force' },
  cushion: { with: 'wall', m1: 0.2, uspeed1: 4, uangle1: 300, wx: 1, e: '1/3', find: 'wall.angle,v1.speed' },
  snooker: { m1: 1, uspeed1: 2, uangle1: 30, m2: 1, ux2: 0, e: 1 },
  again: {
    m1: 0.3,
    ux1: 3,
    m2: 0.2,
    ux2: -2,
    e: 0.8,
    i2carry: 2,
    i2with: 'wall',
    i2e: 0.7,
    find: 'i2.again',
  },
  recoil: { burst: 1, m1: 4, m2: '20 g', ux1: 0, vx2: 600 },
  firework: {
    burst: 1,
    mass: 0.6,
    uspeed1: 0,
    m1: 0.1,
    vspeed1: 24,
    vangle1: 0,
    m2: 0.2,
    vspeed2: 9,
    vangle2: 90,
    pieces: 3,
  },
  pendulum: {
    stick: 1,
    m1: '10 g',
    m2: 1.99,
    ux2: 0,
    rise1: 0.1,
    find: 'u1.speed,energy.lost/energy.before',
  },
  bounce: { with: 'wall', drop1: 2, rise1: 1.28, find: 'e' },
  skid: { stick: 1, m1: 1200, m2: 1800, ux2: 0, slide1: 5, mu: 0.5, find: 'u1.speed' },
  pucks: { m1: 0.2, uspeed1: 5, uangle1: 0, m2: 0.3, uspeed2: 0, vangle1: 45, vangle2: -30 },
  turnsBack: {
    name1: 'P',
    name2: 'Q',
    m1: '2m',
    m2: 'km',
    ux1: 'u',
    ux2: 0,
    e: '1/2',
    fact1: 'turns1',
    find: 'v1.x,letter.k',
  },
  halfLost: {
    name1: 'A',
    name2: 'B',
    m1: 'm',
    m2: '2m',
    ux1: '3u',
    ux2: 0,
    fact1: 'energy.lost:is:1/2:energy.before',
    find: 'e,impulse',
  },
  chase: {
    name1: 'P',
    name2: 'Q',
    m1: 'm',
    m2: '3m',
    ux1: '4u',
    ux2: 0,
    e: 'e',
    i2carry: 2,
    i2with: 'wall',
    i2e: '1/2',
    fact1: 'i2.again',
    find: 'letter.e',
  },
  rightAngle: {
    name1: 'A',
    name2: 'B',
    m1: 'm',
    m2: '4m',
    uspeed1: 'u',
    uangle1: 'α',
    uspeed2: 0,
    cx: 1,
    e: '1/2',
    fact1: 'deflection1:is:90',
    find: 'letter.α.tan,v2.speed',
  },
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
