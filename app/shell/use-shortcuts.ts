// Keys that work anywhere on the page.
import { selectStagePage } from '../pages/stage-pages.ts';
import { selectHasStage, selectIsPredicting } from '../store/base-selectors.ts';
import { setPanning } from '../store/camera.ts';
import { redo, undo } from '../store/history.ts';
import { getState } from '../store/hooks.ts';
import { redoSheetEdit, undoSheetEdit } from '../store/own-sheets.ts';
import {
  hasUserLeftFullScreen,
  interruptPresenting,
  isInterrupted,
  resumePresenting,
} from '../store/presentation.ts';
import { clearHighlight } from '../store/selection.ts';
import { selectIsForPupils, selectSheet } from '../store/sheet-selectors.ts';
import { isWithin, OVERLAYS, TEXT_ENTRY, useWindowEvent } from '../ui/use-window-event.ts';
import { clickerMove } from './clicker.ts';

const PAGE_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
/** Many clickers send these instead. */
const ARROW_KEYS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A clicker's one button sends F5 and Escape in turn, so the F5 after an Escape goes on presenting. */
let hasJustLeft = false;

function leavePresentation(): void {
  hasJustLeft = getState().presentation.isOn || hasJustLeft;
  interruptPresenting();
}

/** The letter on the key, as on AZERTY; where that is not Latin, the letter in its place on QWERTY. */
const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[a-z]$/i.test(key) || !/^\p{L}$/u.test(key) ? key : code.replace('Key', '')).toLowerCase();

function isMovingCaret({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement) || target.type !== 'text' || target.hasAttribute('data-settled'))
    return false;
  return key === 'ArrowLeft'
    ? target.selectionEnd !== 0
    : key === 'ArrowRight' && target.selectionStart !== target.value.length;
}

/** It listens first, or the stage or a slider would take the clicker's arrows. */
function onClickerKey(event: KeyboardEvent): void {
  const state = getState();
  const { isOn } = state.presentation;
  // Straight after a stray Escape, Next must not reveal what Predict is hiding.
  const goesOn =
    event.key === 'F5' ? isOn || hasJustLeft : event.key in PAGE_KEYS && hasJustLeft && isInterrupted();
  if (goesOn && !event.ctrlKey) {
    event.preventDefault();
    return resumePresenting();
  }
  if (event.key !== 'Shift') hasJustLeft = false;
  if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || isWithin(event, OVERLAYS)) return;
  const isLed = isOn || (selectHasStage(state) && selectIsPredicting(state));
  const direction =
    PAGE_KEYS[event.key] ?? (isOn && !isMovingCaret(event) ? ARROW_KEYS[event.key] : undefined);
  if (!isLed || !direction) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // This finishes a half-typed number.
  if (isWithin(event, TEXT_ENTRY)) (event.target as HTMLElement).blur();
  clickerMove(direction)?.();
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || isWithin(event, OVERLAYS) || document.querySelector(':popover-open')) return;
  if (event.key === 'Escape') {
    if (getState().presentation.isOn) return leavePresentation();
    clearHighlight();
    selectStagePage(getState()).putToolsAway?.();
    return setPanning(false);
  }
  const letter = letterOf(event);
  const own = selectIsForPupils(getState()) ? undefined : selectSheet(getState())?.own;
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.altKey ||
    (letter !== 'z' && letter !== 'y') ||
    !(own ?? selectHasStage(getState()))
  )
    return;
  // A field that is being typed in keeps its own undo.
  if (isWithin(event, TEXT_ENTRY) && !isWithin(event, '[data-settled]')) return;
  event.preventDefault();
  const isRedo = letter === 'y' || event.shiftKey;
  if (own) (isRedo ? redoSheetEdit : undoSheetEdit)(own);
  else (isRedo ? redo : undo)();
}

export function useShortcuts(): void {
  useWindowEvent('keydown', onClickerKey, true);
  useWindowEvent('keydown', onKey);
  useWindowEvent('pointerdown', () => (hasJustLeft = false), true);
  // In full screen the browser keeps Escape for itself.
  useWindowEvent('fullscreenchange', () => hasUserLeftFullScreen() && leavePresentation());
}
