import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { SPHERE_INKS } from '../../../src/drawing/palette.ts';
import { toScreen, toWorld } from '../../../src/drawing/viewport.ts';
import { draggedTo, nudged } from '../../../src/impact/drags.ts';
import {
  arrowOf,
  halfOf,
  isShared,
  placeOfVelocity,
  velocityAt,
  type Layout,
} from '../../../src/impact/figure/layout.ts';
import { colourOf } from '../../../src/impact/steps/symbols.ts';
import { groupName } from '../../../src/impact/verdict.ts';
import { roundStep } from '../../../src/math/snap.ts';
import { add, scale, subtract, vec, type Vec } from '../../../src/math/vector.ts';
import type { VelocityName } from '../../../src/physics/impact/story.ts';
import { cancel, commit } from '../../store/editing.ts';
import { getState, useLocale } from '../../store/hooks.ts';
import { previewGivens } from '../../store/impact/edits.ts';
import styles from '../common/stage/Handle.module.css';
import { useImpact } from './use-impact.ts';

const KEYS: Record<string, Vec> = {
  ArrowRight: vec(1, 0),
  ArrowLeft: vec(-1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};
/** A drag moves in round steps of at least this many pixels of arrow. */
const STEP_PIXELS = 8;
/** A press that moves less than this only takes the focus. */
const SLACK = 3;

interface Props {
  readonly name: VelocityName;
  readonly velocity: Vec;
  readonly layout: Layout;
}

/** The picture has no focus and no names, so each given arrow has a button over its end. */
export function ArrowHandle({ name, velocity, layout }: Props) {
  const [impact, locale] = [useImpact(), useLocale()];
  const shared = isShared(impact, name);
  const at = toScreen(layout.halves[halfOf(name)], arrowOf(layout, name, velocity, shared).grip);
  const step = roundStep(STEP_PIXELS / layout.arrowScale, [1, 5]);
  // The spheres change sides when that is what makes them approach, so a drag keeps the layout that it began in.
  const drag = useRef<{ pointer: Vec; at: Vec; layout: Layout; hasMoved: boolean } | null>(null);

  function begin(event: PointerEvent) {
    if (event.button !== 0) return;
    // A number being typed is finished first.
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointer: vec(event.clientX, event.clientY), at, layout, hasMoved: false };
  }

  function move({ clientX, clientY }: PointerEvent) {
    const start = drag.current;
    if (!start) return;
    const moved = subtract(vec(clientX, clientY), start.pointer);
    start.hasMoved ||= Math.hypot(moved.x, moved.y) > SLACK;
    const grip = toWorld(start.layout.halves[halfOf(name)], add(start.at, moved));
    if (start.hasMoved)
      previewGivens(draggedTo(impact, name, velocityAt(start.layout, name, grip, shared), step));
  }

  const end = (action: () => void) => () => {
    drag.current = null;
    action();
  };

  function onKeyDown(event: KeyboardEvent) {
    const way = KEYS[event.key];
    if (event.key === 'Escape' && drag.current) end(cancel)();
    else if (way && !event.altKey)
      previewGivens(
        nudged(impact, name, scale(way, event.shiftKey && !getState().presentation.isOn ? 10 : 1), step),
      );
    else return;
    event.preventDefault();
  }

  return (
    <button
      type="button"
      className={styles.handle}
      data-knob="faint"
      aria-label={locale.text.impact.diagram.arrow(groupName(impact, name, locale))}
      aria-description={locale.text.stage.handleHelp}
      style={{
        transform: `translate(${at.x}px, ${at.y}px)`,
        color: `var(--${SPHERE_INKS[colourOf(impact, placeOfVelocity(name))]})`,
      }}
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={end(commit)}
      onPointerCancel={end(cancel)}
      onKeyDown={onKeyDown}
      onKeyUp={() => drag.current ?? commit()}
      onBlur={end(commit)}
    />
  );
}
