import { bounceShapes, movingBounceShapes } from '../../../../../src/explore/figure/bounce-shapes.ts';
import { litShapes } from '../../../../../src/explore/figure/when-shapes.ts';
import { bounceSteps } from '../../../../../src/explore/steps/bounce.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = {
  title: { en: 'Bounce', fr: 'Rebond' },
  shapes: (input) => [...litShapes(input), ...bounceShapes(input)],
  movingShapes: movingBounceShapes,
  steps: (revealed, _, locale) => bounceSteps(revealed, locale),
};
