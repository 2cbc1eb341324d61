// The Impact page's part of the selectors.
import { listGuessable, posePuzzle, type Puzzle } from '../../../src/impact/cases/puzzle.ts';
import { tryStory, type TriedStory } from '../../../src/impact/cases/tried.ts';
import { listVersions } from '../../../src/impact/cases/versions.ts';
import { shownImpact, solveChain, type SolvedImpact } from '../../../src/impact/chain.ts';
import { timeInStory, timeStory } from '../../../src/impact/motion/motion.ts';
import type { Staging } from '../../../src/impact/motion/staging.ts';
import { stageStory } from '../../../src/impact/motion/story-figure.ts';
import { viewStory, type StoryView } from '../../../src/impact/motion/story-view.ts';
import { revealImpact, type RevealedImpact } from '../../../src/impact/revealed.ts';
import type { ImpactScene } from '../../../src/impact/scene.ts';
import { LOCALES } from '../../../src/locales.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import type { Time, Timeline } from '../../../src/scene/time.ts';
import { REVEAL, type Hiding } from '../../../src/working/hiding.ts';
import { selectHasBoard, selectHiding, selectLanguage } from '../base-selectors.ts';
import type { StageRules } from '../stage-rules.ts';
import type { State } from '../state.ts';

const selectImpactScene = ({ impact }: State): ImpactScene => impact.draft ?? impact.committed;

const revealOnce = memoiseLast(revealImpact);

/** All that a view may know of the impact on screen. */
export const selectImpact = (state: State): RevealedImpact =>
  revealOnce(shownImpact(selectImpactScene(state)), selectHiding(state));

/** For the board alone, which counts the lines that each level has. */
export const impactRevealedAt = (state: State, level: number): RevealedImpact =>
  revealImpact(shownImpact(selectImpactScene(state)), { ...selectHiding(state), level, found: undefined });

/** Every impact of the story, for paper and for the figures in the working. */
export const selectEveryImpact = (state: State): RevealedImpact[] =>
  revealChain(solveChain(selectImpactScene(state)), selectHiding(state));

/** With nothing chosen to find, a chain is predicted an impact at a time, so those before the one on screen show. */
function revealAll(impacts: readonly SolvedImpact[], hiding: Hiding): RevealedImpact[] {
  const isSettled = ({ index, scene }: SolvedImpact) =>
    hiding.isPredicting && scene.find.length === 0 && index < scene.shown;
  return impacts.map((impact) =>
    revealImpact(impact, isSettled(impact) ? { ...hiding, level: REVEAL.where } : hiding),
  );
}

const [revealChain, revealVersion] = [memoiseLast(revealAll), memoiseLast(revealAll)];
const [tryOnce, viewOnce, stageOnce] = [
  memoiseLast(tryStory),
  memoiseLast(viewStory),
  memoiseLast(stageStory),
];
const [timeOnce, puzzleOnce] = [memoiseLast(timeStory), memoiseLast(posePuzzle)];

export function selectTried(state: State): TriedStory {
  const { solution, tried } = state.impact.display;
  return tryOnce(selectImpactScene(state), solution - 1, tried);
}

export function selectStory(state: State): StoryView {
  const tried = selectTried(state);
  return viewOnce(revealVersion(tried.version.impacts, selectHiding(state)), tried);
}

export const selectStaging = (state: State): Staging =>
  stageOnce(selectStory(state), state.camera.stage, LOCALES[selectLanguage(state)], state.impact.held);

export const selectPuzzle = (state: State): Puzzle | undefined =>
  puzzleOnce(selectImpactScene(state), selectTried(state));

export const selectGuessable = (state: State) => listGuessable(shownImpact(selectImpactScene(state)));

/** How many answers there are to choose from; one while they are hidden. */
export const selectSolutionCount = (state: State): number =>
  selectImpact(state).showsUnknowns ? listVersions(selectImpactScene(state)).length : 1;

/** A class that predicts is shown the cases first. On the board they are the last thing. */
export function selectShowsCases(state: State): boolean {
  const { level, isPredicting } = selectHiding(state);
  return isPredicting
    ? level >= REVEAL.whether
    : !selectHasBoard(state) || state.presentation.lines === Infinity;
}

function selectStoryTimeline(state: State): Timeline {
  const { motion, still } = selectStory(state);
  return timeOnce(motion, selectImpactScene(state).shown, !!still);
}

/** The clock stops at an impact while what follows it is unknown or hidden. */
function selectAllowedTime(state: State): Time {
  const [{ t0, stopsAtImpact, canPlay }, { time }] = [selectStoryTimeline(state), state.clock];
  if (!canPlay || (time === 'impact' && t0 === undefined)) return 0;
  return time !== 'impact' && stopsAtImpact && time > (t0 ?? 0) ? 'impact' : time;
}

/** From the first impact. */
export function selectStoryTime(state: State): number {
  const time = selectAllowedTime(state);
  return timeInStory(
    selectStory(state).motion,
    time === 'impact' ? (selectStoryTimeline(state).t0 ?? 0) : time,
  );
}

export const IMPACT_RULES: StageRules<State['impact']> = {
  timeline: selectStoryTimeline,
  time: selectAllowedTime,
  opened: { slid: 'e', asksSlant: false, held: undefined },
};
