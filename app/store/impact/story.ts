// Moving through a story: by the clock, by the clicker, and through the values of its letters.
import { writeTried } from '../../../src/impact/cases/tried.ts';
import { shareOfStory, type StoryMotion } from '../../../src/impact/motion/motion.ts';
import type { StagedArrow } from '../../../src/impact/motion/staging.ts';
import { storySteps } from '../../../src/impact/steps/steps.ts';
import { Exact } from '../../../src/math/exact.ts';
import { selectIsPredicting } from '../base-selectors.ts';
import { goTo, togglePlay } from '../clock.ts';
import { setDisplay } from '../display.ts';
import { commit } from '../editing.ts';
import { recordSnapshot } from '../history.ts';
import { getState } from '../hooks.ts';
import { selectLocale, selectTimeAsNumber } from '../selectors.ts';
import { replaceScene } from '../snapshot.ts';
import { update } from '../store.ts';
import { showImpact } from './edits.ts';
import { selectImpact, selectStaging, selectStory, selectStoryTime, selectTried } from './selectors.ts';

const selectMotion = () => selectStory(getState()).motion;

/** The panels turn to another impact, and all else stays as it is. */
export function turnToImpact(shown: number): void {
  commit();
  const { committed } = getState().impact;
  if (shown !== committed.shown) replaceScene({ ...committed, shown });
}

/** With the stage a little before it, where its velocities before and after are both in sight. */
export function visitImpact(shown: number): void {
  showImpact(shown);
  const motion = selectMotion();
  const [last, own] = [motion.times[shown - 1], motion.times[shown]];
  goTo(
    last === undefined || own === undefined
      ? 0
      : Exact.of(Exact.of(shareOfStory(motion, (last + own) / 2)).round(3)).toNumber(),
  );
}

export function holdArrow(arrow: StagedArrow | undefined): void {
  const { pixels, arrowScale } = selectStaging(getState());
  const share = selectTimeAsNumber(getState());
  if (arrow) update('clock', { playing: false });
  update('impact', { held: arrow && { ...arrow, pixels, arrowScale, share } });
}

/** `isNewGesture` makes it a step of Undo. */
export function tryValue(name: string, value: Exact, isNewGesture: boolean): boolean {
  const before = selectTried(getState());
  if (before.values[name]?.compare(value) === 0) return false;
  if (isNewGesture) recordSnapshot();
  setDisplay('impact', { tried: writeTried(before, name, value) });
  return true;
}

const countKnown = ({ times, isCutShort }: StoryMotion) => times.length - Number(isCutShort);

function playFrom(share: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return goTo(1);
  goTo(share);
  togglePlay();
}

/** Makes a clicker's move, and plays the story on as far as that has revealed it. */
export function followClicker(move: () => void): void {
  const [{ clock, presentation, editing }, before] = [getState(), selectMotion()];
  const wasAt = selectStoryTime(getState());
  move();
  const {
    presentation: now,
    editing: { origin },
    navigation,
  } = getState();
  if (!now.isOn || origin !== editing.origin || navigation.route.page !== 'impact') return;

  const steps = storySteps(selectImpact(getState()), selectLocale(getState()));
  const step = steps.flatMap((each) => Array.from({ length: each.lines().length || 1 }, () => each))[
    now.lines - 1
  ];
  if (step?.impact !== undefined) turnToImpact(step.impact);

  const after = selectMotion();
  const resumesAt = wasAt === before.horizon ? after.times[countKnown(before)] : undefined;
  if (countKnown(after) > countKnown(before))
    playFrom(resumesAt === undefined ? 0 : shareOfStory(after, resumesAt));
  else if (presentation.lines === 0 && now.lines === 1 && !selectIsPredicting(getState())) playFrom(0);
  else if (now.lines > 0) update('clock', { time: clock.time, playing: clock.playing });
}
