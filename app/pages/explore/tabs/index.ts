import type { ComponentType } from 'react';
import type { Display, TabName } from '../../../../src/explore/display.ts';
import type { Revealed } from '../../../../src/explore/revealed.ts';
import { whenSteps } from '../../../../src/explore/steps/when.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import type { Step } from '../../../../src/working/tokens.ts';
import type { Tab } from './tab.ts';

// A tab is a folder here, named as in TAB_TRAITS, with a tab.ts and a Panel.tsx.
const TABS = import.meta.glob<Tab>('./*/tab.ts', { eager: true, import: 'tab' });
const PANELS = import.meta.glob<ComponentType>('./*/Panel.tsx', { eager: true, import: 'Panel' });

function fileOf<T>(files: Record<string, T>, path: string): T {
  const file = files[path];
  if (!file) throw new Error(`app/pages/explore/tabs lacks ${path}.`);
  return file;
}

export const tabNamed = (name: TabName): Tab => fileOf(TABS, `./${name}/tab.ts`);
export const panelOf = (name: TabName): ComponentType => fileOf(PANELS, `./${name}/Panel.tsx`);

/** The When steps, then the open tab's own: what is presented, printed and copied as LaTeX. */
export const wholeWorking = (revealed: Revealed, display: Display, locale: Locale): Step[] => [
  ...whenSteps(revealed, locale, display.method),
  ...(tabNamed(display.tab).steps?.(revealed, display, locale) ?? []),
];
