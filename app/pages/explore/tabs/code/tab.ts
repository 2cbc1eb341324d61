import { litShapes } from '../../../../../src/explore/figure/when-shapes.ts';
import type { Tab } from '../tab.ts';

export const tab: Tab = { title: { en: 'Code', fr: 'Code' }, shapes: litShapes };
