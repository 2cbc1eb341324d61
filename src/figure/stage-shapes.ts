import { showsAimRegion, type Tab } from '../scene/view.ts';
import { aimShapes } from './aim-region.ts';
import { bounceShapes, movingBounceShapes } from './bounce-shapes.ts';
import { movingShapes, outlineShapes, pathShapes, startShapes, velocityShapes } from './motion-shapes.ts';
import type { Setting } from './figure-input.ts';
import type { Shape } from './shapes.ts';
import { tunnellingShapes } from './tunnelling-shapes.ts';
import { whenShapes } from './when-shapes.ts';

const CONSTRUCTIONS: Record<Tab, (setting: Setting) => Shape[]> = {
  when: whenShapes,
  bounce: bounceShapes,
  tunnelling: tunnellingShapes,
  code: whenShapes,
};

/** Everything on the stage that does not depend on the clock, from back to front. */
export function stillShapes(setting: Setting): Shape[] {
  return [
    ...(showsAimRegion(setting.view) ? aimShapes(setting) : []),
    ...startShapes(setting),
    ...outlineShapes(setting),
    ...velocityShapes(setting),
    ...pathShapes(setting),
    ...CONSTRUCTIONS[setting.view.tab](setting),
  ];
}

export function clockShapes(setting: Setting, t: number): Shape[] {
  return [
    ...movingShapes(setting, t),
    ...(setting.view.tab === 'bounce' ? movingBounceShapes(setting, t) : []),
  ];
}
