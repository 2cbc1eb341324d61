import { DEFAULT_DISPLAY, type CodeLanguage } from '../explore/display.ts';
import type { Time } from '../scene/time.ts';
import type { Camera } from '../scene/view.ts';
import type { TableScene } from './scene.ts';

export const TABLE_PANELS = ['queue', 'impact', 'graphs', 'code'] as const;
/** Fixed steps in one unit of time. */
export const STEP_RATES = { min: 1, max: 240 };
/** The page keeps every impact, to scrub both ways. This many take about 40 MB. */
export const MOST_IMPACTS = 100_000;

export interface TableDisplay {
  readonly panel: (typeof TABLE_PANELS)[number];
  /** The selected impact, from 0. When the time is 'impact', the clock stands just before it. */
  readonly impact: number;
  /** Null while the fixed time step is not shown. */
  readonly stepRate: number | null;
  readonly codeLanguage: CodeLanguage;
}

export const DEFAULT_TABLE_DISPLAY: TableDisplay = {
  panel: 'queue',
  impact: 0,
  stepRate: null,
  codeLanguage: DEFAULT_DISPLAY.codeLanguage,
};

/** A table as it stands on screen. */
export interface TableView {
  readonly scene: TableScene;
  readonly display: TableDisplay;
  readonly time: Time;
  /** A level of REVEAL while a lesson is asking; null otherwise. */
  readonly reveal: number | null;
  readonly camera: Camera | null;
}

export const plainTableView = (scene: TableScene, display: Partial<TableDisplay> = {}): TableView => ({
  scene,
  display: { ...DEFAULT_TABLE_DISPLAY, ...display },
  time: 0,
  reveal: null,
  camera: null,
});
