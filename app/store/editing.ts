// A gesture previews any number of edits, then settles or is cancelled.
import { flushSync } from 'react-dom';
import { fittedCamera, showsAllOf } from '../../src/figure/camera.ts';
import type { Refusal } from '../../src/scene/refusal.ts';
import { clamp } from '../../src/math/range.ts';
import { editScene, isSameScene, type Edit } from '../../src/scene/scene.ts';
import { stageViewportOf } from './selectors.ts';
import { getState, scenesAt, setState, undoHistory } from './store.ts';

/** During a gesture the panels and the working take turns to catch up. A slower machine waits longer between turns. */
const PAUSE_MS = { min: 85, max: 160 };
const PAUSE_PER_MS_OF_WORK = 16;
let pause = PAUSE_MS.min;
let turn: ReturnType<typeof setTimeout> | undefined;

function followSoon(): void {
  turn ??= setTimeout(() => {
    turn = undefined;
    const { scene, followed, worked } = getState();
    if (worked === scene && followed === scene) return;
    const start = performance.now();
    flushSync(() => setState(worked === followed ? { followed: scene } : { worked: followed }));
    pause = clamp((pause + (performance.now() - start) * PAUSE_PER_MS_OF_WORK) / 2, PAUSE_MS);
    followSoon();
  }, pause);
}

export function preview(edit: Edit): Refusal | undefined {
  const { scene } = getState();
  const { value, refusal } = editScene(scene, edit);
  if (value && value !== scene) {
    setState({ scene: value });
    followSoon();
  }
  return refusal;
}

export function settle(): void {
  const { scene, settled, baseline } = getState();
  setState(scenesAt(isSameScene(scene, settled) ? settled : scene, baseline));
}

export function cancel(): void {
  const { settled, baseline } = getState();
  setState(scenesAt(settled, baseline));
}

export function change(edit: Edit): void {
  preview(edit);
  settle();
}

export function fit(): void {
  const { scene, view } = getState();
  setState({ camera: fittedCamera(scene, view) });
}

/** Fits only when something now shown would otherwise be out of view. */
export function keepInView(): void {
  const state = getState();
  if (!showsAllOf(stageViewportOf(state), fittedCamera(state.scene, state.view))) fit();
}

export function reset(): void {
  setState({ scene: getState().baseline });
  settle();
  fit();
}

export function travel(direction: 'undo' | 'redo'): void {
  const { scene, settled, baseline } = getState();
  if (scene !== settled) return;
  undoHistory.getState()[direction]();
  // Stepping over the opening of another scene: it may be anywhere, at any scale.
  if (getState().baseline !== baseline) fit();
}
