import { flag, oneOf } from '../scene/keys.ts';
import type { Time } from '../scene/time.ts';
import { viewMaker, type DisplayKeys } from '../scene/view.ts';
import type { RevealedImpact } from './revealed.ts';
import type { ImpactScene } from './scene.ts';

export const PANELS = ['answer', 'graphs', 'trials'] as const;
export const PLOTS = ['velocity', 'momentum', 'energy'] as const;

/** Playback runs from 0 to 1, and the spheres meet half-way. */
export const IMPACT_TIME = 0.5;

export const hasContact = ({ status }: RevealedImpact): boolean =>
  status.kind !== 'unposed' && status.kind !== 'apart';

/** The clock stops at the contact while what follows it is hidden. */
export function allowedImpactTime(impact: RevealedImpact, time: Time): Time {
  if (!hasContact(impact)) return 0;
  return time !== 'impact' && !impact.showsUnknowns && time > IMPACT_TIME ? 'impact' : time;
}

export interface ImpactDisplay {
  readonly panel: (typeof PANELS)[number];
  readonly plot: (typeof PLOTS)[number];
  readonly fromCentre: boolean;
}

export const IMPACT_DISPLAY_KEYS: DisplayKeys<ImpactDisplay> = {
  panel: { key: 'panel', initial: 'answer', read: oneOf(PANELS) },
  plot: { key: 'plot', initial: 'velocity', read: oneOf(PLOTS) },
  fromCentre: { key: 'centre', initial: false, read: flag },
};

export const plainImpactView = viewMaker<ImpactScene, ImpactDisplay>(IMPACT_DISPLAY_KEYS);
