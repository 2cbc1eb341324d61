import type { Subject } from '../scene/subject.ts';
import { IMPACT_EXAMPLES } from './examples.ts';
import { impactValues, isSameImpact, readImpact } from './keys.ts';
import { OPENING_IMPACT, type ImpactScene } from './scene.ts';
import { IMPACT_DISPLAY_KEYS, plainImpactView, type ImpactDisplay } from './view.ts';

export const IMPACT: Subject<ImpactScene, ImpactDisplay> = {
  opening: plainImpactView(OPENING_IMPACT),
  displayKeys: IMPACT_DISPLAY_KEYS,
  hasCamera: false,
  hasOneAnswer: true,
  examples: IMPACT_EXAMPLES,
  isSame: isSameImpact,
  end: () => 1,
  // The app writes a format with every scene.
  isSpeltBy: (keys) => keys.includes('format'),
  read: readImpact,
  write: impactValues,
  isExactScene: (value) => 'setups' in value,
};
