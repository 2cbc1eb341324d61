import { bounceSteps } from '../../../../../src/explain/bounce-steps.ts';
import { bounceShapes, movingBounceShapes } from '../../../../../src/figure/bounce-shapes.ts';
import { litShapes } from '../../../../../src/figure/when-shapes.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = {
  title: { en: 'Bounce', fr: 'Rebond' },
  shapes: (input) => [...litShapes(input), ...bounceShapes(input)],
  movingShapes: movingBounceShapes,
  steps: (revealed, _, locale) => bounceSteps(revealed, locale),
};
