export const PAGES = ['explore', 'lessons', 'worksheet'] as const;
export const TABS = ['when', 'bounce', 'tunnelling', 'code'] as const;
export type Page = (typeof PAGES)[number];
export type Tab = (typeof TABS)[number];

/** How much of the answer shows. Each level includes those before it. */
export const REVEAL = { nothing: 0, whether: 1, when: 2, where: 3 } as const;

/** 'impact' stands for t₀ itself, which no decimal may equal. */
export type Time = number | 'impact';

/** Everything besides the scene that a link restores. */
export interface View {
  readonly page: Page;
  readonly tab: Tab;
  readonly time: Time;
  readonly pauseAtImpact: boolean;
  readonly passThrough: boolean;
  readonly fromSphere2: boolean;
  readonly aimRegion: boolean;
  readonly momentumArrows: boolean;
  readonly centreOfMass: boolean;
  readonly substeps: number;
  /** How many lines of the listing have run; null when all have. */
  readonly codeStep: number | null;
  /** A level of REVEAL while predicting; null otherwise. */
  readonly reveal: number | null;
  /** Both count from 1. */
  readonly lesson: number | null;
  readonly step: number;
  readonly sheet: string | null;
  readonly title: string;
  readonly onScreen: boolean;
  readonly variant: number;
  readonly embedded: boolean;
}

export const DEFAULT_VIEW: View = {
  page: 'explore',
  tab: 'when',
  time: 0,
  pauseAtImpact: false,
  passThrough: false,
  fromSphere2: false,
  aimRegion: false,
  momentumArrows: false,
  centreOfMass: false,
  substeps: 1,
  codeStep: null,
  reveal: null,
  lesson: null,
  step: 1,
  sheet: null,
  title: '',
  onScreen: false,
  variant: 1,
  embedded: false,
};

export type Switch = { [Key in keyof View]: View[Key] extends boolean ? Key : never }[keyof View];

export const revealOf = (view: View): number => view.reveal ?? REVEAL.where;

// A switch acts only while its own tab is open, and never gives a hidden answer away.
// The Tunnelling tab follows a game that has not bounced, because it has not yet noticed.
export const passesThrough = (view: View): boolean =>
  (view.tab === 'tunnelling' || (view.tab === 'when' && view.passThrough)) && revealOf(view) === REVEAL.where;
export const isFromSphere2 = (view: View): boolean => view.tab === 'when' && view.fromSphere2;
export const showsAimRegion = (view: View): boolean =>
  view.tab === 'when' && view.aimRegion && revealOf(view) >= REVEAL.when;

/** Leaves out a worksheet that was only visited: it is not on screen, and would lengthen the link. */
export function viewToShare(view: View): View {
  const { sheet, title, variant } = DEFAULT_VIEW;
  return view.page === 'worksheet' || view.onScreen ? view : { ...view, sheet, title, variant };
}
