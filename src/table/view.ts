import type { CodeLanguage } from '../listing/translate.ts';
import { oneOf, wholeNumber } from '../scene/keys.ts';
import { CODE_KEY, viewMaker, type DisplayKeys } from '../scene/view.ts';
import type { TableScene } from './scene.ts';

export const TABLE_PANELS = ['queue', 'impact', 'graphs', 'code'] as const;
/** Fixed steps in one unit of time. */
export const STEP_RATES = { min: 1, max: 240 };
/** The page keeps every impact, to scrub both ways. This many take about 40 MB. */
export const MOST_EVENTS = 100_000;

export interface TableDisplay {
  readonly panel: (typeof TABLE_PANELS)[number];
  /** The selected impact, from 0. When the time is 'impact', the clock stands just before it. */
  readonly impact: number;
  /** Null while the fixed time step is not shown. */
  readonly stepRate: number | null;
  readonly codeLanguage: CodeLanguage;
}

export const TABLE_DISPLAY_KEYS: DisplayKeys<TableDisplay> = {
  panel: { key: 'panel', initial: 'queue', read: oneOf(TABLE_PANELS) },
  impact: {
    key: 'impact',
    initial: 0,
    read(text, language) {
      const reading = wholeNumber({ min: 1, max: MOST_EVENTS })(text, language);
      return reading.refusal ? reading : { value: reading.value - 1 };
    },
    write: (impact) => impact + 1,
  },
  stepRate: { key: 'steps', initial: null, read: wholeNumber(STEP_RATES) },
  codeLanguage: CODE_KEY,
};

export const plainTableView = viewMaker<TableScene, TableDisplay>(TABLE_DISPLAY_KEYS);
