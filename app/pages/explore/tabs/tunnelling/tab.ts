import { tunnellingShapes } from '../../../../../src/explore/figure/tunnelling-shapes.ts';
import { litShapes } from '../../../../../src/explore/figure/when-shapes.ts';
import { tunnellingSteps } from '../../../../../src/explore/steps/tunnelling.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = {
  title: { en: 'Tunnelling', fr: 'Effet tunnel' },
  shapes: (input) => [...tunnellingShapes(input), ...litShapes(input)],
  steps: (revealed, { substeps }, locale) => tunnellingSteps(revealed, substeps, locale),
};
