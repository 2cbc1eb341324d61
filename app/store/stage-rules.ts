import type { Camera, Disc } from '../../src/drawing/camera.ts';
import type { Space } from '../../src/drawing/projection.ts';
import type { Locale } from '../../src/language/locale.ts';
import type { Scales } from '../../src/scene/slider-scale.ts';
import type { Time, Timeline } from '../../src/scene/time.ts';
import type { Edited, State } from './state.ts';

/** How the camera follows a subject's scene. */
interface Framing {
  space(state: State): Space;
  /** All that should be in view. */
  needed(state: State): Camera;
  /** What must be, at the least. */
  discs(state: State): Disc[];
  scales(state: State, span: number): Scales;
  /** Its arrows show a time that the user has set, so they follow any change of it. */
  hasTimedArrows?(state: State): boolean;
  /** What the selected step is about, where that is one small part. */
  closeUp?(state: State): Camera | null;
}

/** What a subject gives the store, whose editing, Undo, clock and camera are the same for all. */
export interface StageRules<Slice extends Edited = Edited> {
  timeline(state: State): Timeline;
  /** The clock's time, stopped wherever going on would give a hidden answer away. */
  time(state: State): Time;
  timeAsNumber?(state: State): number;
  locale?(state: State, usual: Locale): Locale;
  readonly framing?: Framing;
  /** The rest of its slice, when a scene has just been opened. */
  readonly opened?: Partial<Slice>;
}
