import type { Camera } from '../../../src/drawing/camera.ts';
import { activeDisplay, traitsOf, type Display } from '../../../src/explore/display.ts';
import { CHOICES, FIELDS, type Field } from '../../../src/explore/fields.ts';
import { isAboutContact } from '../../../src/explore/figure/figure-input.ts';
import { contactCamera, fittedCamera } from '../../../src/explore/figure/framing.ts';
import { localeFor } from '../../../src/explore/messages/locale.ts';
import { reveal, type Revealed } from '../../../src/explore/revealed.ts';
import { Scene } from '../../../src/explore/scene.ts';
import { scalesOf } from '../../../src/explore/sliders.ts';
import { solveScene, type SceneSolution } from '../../../src/explore/solution.ts';
import { allowedTime, endTimeOf, impactTimeOf } from '../../../src/explore/time.ts';
import { isTimeOfDay } from '../../../src/language/time-of-day.ts';
import { memoiseByIdentity, memoiseLast } from '../../../src/math/memoise.ts';
import type { Vec } from '../../../src/math/vector.ts';
import { controlsOf } from '../../../src/teaching/lesson.ts';
import { REVEAL } from '../../../src/working/hiding.ts';
import { selectHasBoard, selectHiding, selectIsPredicting, selectLessonStep } from '../base-selectors.ts';
import type { StageRules } from '../stage-rules.ts';
import type { State } from '../state.ts';

export const selectScene = ({ explore }: State): Scene => explore.draft ?? explore.committed;

/** t₀, the impact and the final positions. Views get it through `selectRevealed`, never from here. */
const selectSolution = (state: State): SceneSolution => solveScene(selectScene(state));

/** How a scene is given, apart from its numbers. */
const formKey = memoiseByIdentity(({ values, hasPoints }: Scene) =>
  [
    hasPoints,
    CHOICES.map((name) => values[name]),
    FIELDS.map((field) => values[field] === null || (isTimeOfDay(values[field]) && 'time')),
  ].join(),
);
let lastOfForm: Scene | undefined;

/** A scene that is given in the same form as the present one. It stays the same object while only numbers change. */
export function selectForm(state: State): Scene {
  const scene = selectScene(state);
  if (!lastOfForm || formKey(lastOfForm) !== formKey(scene)) lastOfForm = scene;
  return lastOfForm;
}

const localeOnce = memoiseLast(localeFor);
const activeOnce = memoiseLast(activeDisplay);
export const selectDisplay = (state: State): Display =>
  activeOnce(state.explore.display, selectRevealed(state));

export const selectGuessedEnd = ({ prediction }: State): Vec | undefined =>
  prediction.reveal === null ? undefined : prediction.guess.end;

export function selectShowsMasses(state: State): boolean {
  // A row that appeared in mid-gesture would move the slider that is being held.
  const { model, spheres, hasPoints } = state.editing.isMoving ? state.explore.committed : selectScene(state);
  if (hasPoints) return false;
  return (
    model === 'impulse' ||
    Boolean(traitsOf(state.explore.display.tab).usesMasses) ||
    spheres.some(({ mass }) => mass !== 1)
  );
}

/** A lesson's step leaves only its own controls free. */
export function selectIsEditable(state: State, field: Field): boolean {
  const step = selectLessonStep(state);
  return !step || controlsOf(step).includes(field);
}

const revealOnce = memoiseLast(reveal);
export const selectRevealed = (state: State): Revealed =>
  revealOnce(selectSolution(state), selectHiding(state));

/** For the board alone, which counts the lines that each level has. */
export const revealedAt = (state: State, level: number): Revealed => reveal(selectSolution(state), { level });

const boardOnce = memoiseLast((solution: SceneSolution, level: number) => reveal(solution, { level }));

/** All that the board may come to write. It shows only its first lines, which may be ahead of the picture. */
export const selectBoardRevealed = (state: State): Revealed =>
  boardOnce(selectSolution(state), state.prediction.reveal ?? REVEAL.where);

function selectNeededCamera(state: State): Camera {
  // The board's picture keeps still from its first line to its last.
  if (selectHasBoard(state) && !selectIsPredicting(state)) {
    const whole = selectBoardRevealed(state);
    return fittedCamera(whole, activeDisplay(state.explore.display, whole), false);
  }
  const revealed = selectRevealed(state);
  return fittedCamera(revealed, selectDisplay(state), selectIsPredicting(state) && !revealed.where);
}

export const EXPLORE_RULES: StageRules<State['explore']> = {
  timeline(state) {
    const revealed = selectRevealed(state);
    return {
      end: endTimeOf(revealed),
      t0: impactTimeOf(revealed),
      canPlay: revealed.when !== null,
      stopsAtImpact: !revealed.where,
    };
  },
  time: (state) => allowedTime(selectRevealed(state), state.clock.time),
  locale: (state, usual) => localeOnce(usual, selectScene(state), selectLessonStep(state)?.hasShips),
  framing: {
    space: (state) => selectScene(state).values,
    needed: selectNeededCamera,
    discs: (state) =>
      selectScene(state).spheres.map(({ position, radius }) => ({ centre: position, radius })),
    scales: (state, span) => scalesOf(selectScene(state), span),
    hasTimedArrows: (state) => selectScene(state).exact.duration !== null,
    closeUp: (state) =>
      isAboutContact(state.selection.highlights)
        ? contactCamera(selectRevealed(state), selectDisplay(state))
        : null,
  },
};
