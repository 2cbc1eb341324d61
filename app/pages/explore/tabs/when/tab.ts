import { distanceShapes, whenShapes } from '../../../../../src/explore/figure/when-shapes.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = {
  title: { en: 'When', fr: 'Quand' },
  shapes: whenShapes,
  movingShapes: distanceShapes,
};
