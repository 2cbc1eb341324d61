import { tunnellingSteps } from '../../../../../src/explain/tunnelling-steps.ts';
import { tunnellingShapes } from '../../../../../src/figure/tunnelling-shapes.ts';
import { litShapes } from '../../../../../src/figure/when-shapes.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = {
  title: { en: 'Tunnelling', fr: 'Effet tunnel' },
  shapes: (input) => [...tunnellingShapes(input), ...litShapes(input)],
  steps: (revealed, { substeps }, locale) => tunnellingSteps(revealed, substeps, locale),
};
