// The shape of a lesson. It is all data: see lessons/.
import type { Camera } from '../drawing/camera.ts';
import {
  COUNT_NAMES,
  plainView,
  type CountName,
  type Display,
  type ExploreView,
} from '../explore/display.ts';
import { FIELDS, type Edit, type Field } from '../explore/fields.ts';
import { sceneFrom } from '../explore/scene.ts';
import { solveScene } from '../explore/solution.ts';
import { askId } from '../impact/ids.ts';
import { impactQuestion } from '../impact/questions/questions.ts';
import type { ImpactScene } from '../impact/scene.ts';
import type { Language } from '../language/languages.ts';
import { parseLetterFormula } from '../language/reader/letter-formula.ts';
import { systemOf, type Measures } from '../language/units.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import type { Range } from '../math/range.ts';
import type { Dimension } from '../math/units.ts';
import type { View } from '../scene/view.ts';
import { SUBJECTS, type StageView } from '../subjects.ts';
import type { Withheld } from '../working/hiding.ts';
import type { FormulaQuestion, RangeQuestion } from '../working/question.ts';
import { holds, type Condition } from './goals.ts';
import { mark, type Markable } from './marker.ts';
import { markFormula } from './marking/formulas.ts';
import type { Marking } from './marking/marking.ts';

export type Control = Field | CountName;

type Task =
  | { readonly kind: 'choice'; /** Its place among the step's options. */ readonly answer: number }
  | {
      readonly kind: 'number';
      readonly answer: number;
      /** A plain number when missing. */
      readonly dimension?: Dimension;
      /** The wrong answer for each of the step's mistakes. */
      readonly slips: readonly number[];
    }
  | {
      /** A formula or a range, which the solver finds. */
      readonly kind: 'algebra';
      /** It finds this one thing. */
      readonly problem: ImpactScene;
      /** As a message writes it. */
      readonly answer: string;
      /** The wrong formula for each of the step's mistakes. */
      readonly slips: readonly string[];
    }
  | {
      readonly kind: 'goal';
      /** All that may be changed; the rest of the scene is locked. */
      readonly controls: readonly Control[];
      /** What their sliders cover, in whole steps: few enough for a finger. A mass has its own scale. */
      readonly range?: Range;
      /** The sign of each of the step's mistakes. The goal is met when none holds. */
      readonly slips: readonly Condition[];
      /** One way to meet it, for "Show the answer". */
      readonly solution: Partial<Record<Control, number>>;
    };

/** Formulas go between dollar signs. */
export interface StepWords {
  readonly title: string;
  readonly body: string;
  readonly prompt: string;
  /** For a choice. */
  readonly options?: readonly string[];
  readonly hint: string;
  /** For a choice, one for each option, empty for the right one; otherwise one for each slip. */
  readonly mistakes: readonly string[];
  readonly explanation: string;
}

/** Trials on the Impact page's stage. They belong to the step, and never reach the user's own table. */
export interface Experiment {
  /** The givens that may be changed, in whole numbers. */
  readonly controls: readonly (readonly ['m1' | 'm2' | 'ux1' | 'ux2', Range])[];
  /** Shown as examples once the step is done, when too few have been recorded. */
  readonly samples: readonly ImpactScene[];
}

export interface LessonStep extends Record<Language, StepWords> {
  readonly id: string;
  /** Takes the place of `values` and `display`. */
  readonly stage?: StageView;
  readonly experiment?: Experiment;
  readonly values?: Edit;
  /** The page then calls its two points ships, as the step's words do. */
  readonly hasShips?: boolean;
  readonly display?: Partial<Display>;
  /** For a picture that needs more room than its givens take. */
  readonly camera?: Camera;
  /** How much shows until a question is answered. */
  readonly reveal?: number;
  /** How much its answer reveals, where all of it would spoil the next step. */
  readonly reveals?: number;
  /** When the tabs are shown; always, if missing. */
  readonly working?: 'once done' | 'never';
  /** The part of the working to scroll to once the step is done. */
  readonly spotlight?: string;
  readonly task: Task;
}

export interface Lesson extends Record<Language, { readonly title: string; readonly summary: string }> {
  readonly minutes: number;
  /** Whose scene stands for the lesson in the list; from 1. */
  readonly picturedStep: number;
  readonly steps: readonly LessonStep[];
}

type Progress = Pick<ExploreView, 'scene' | 'display' | 'reveal'>;

export const controlsOf = ({ task }: LessonStep): readonly Control[] =>
  task.kind === 'goal' ? task.controls : [];

export const sliderRangeOf = (step: LessonStep | undefined): Range | undefined =>
  step?.task.kind === 'goal' ? step.task.range : undefined;

export const startOf = memoiseByIdentity(
  ({ stage, values = {}, display, reveal, camera }: LessonStep): StageView => {
    const { page = 'explore', view = plainView(sceneFrom(values), display) } = stage ?? {};
    return { page, view: { ...view, reveal: reveal ?? null, camera: camera ?? view.camera } };
  },
);

/** A goal's solution, as its part in the scene and its part in the display. */
export function splitSolution(solution: Partial<Record<Control, number>>): [Edit, Partial<Display>] {
  const among = (names: readonly string[]) =>
    Object.fromEntries(Object.entries(solution).filter(([name]) => names.includes(name)));
  return [among(FIELDS), among(COUNT_NAMES)];
}

/** Which of a goal's mistakes describes the scene; −1 when none does. */
export function mistakeIn({ task }: LessonStep, { scene, display }: Progress): number {
  return task.kind === 'goal' ? task.slips.findIndex((slip) => holds(slip, solveScene(scene), display)) : -1;
}

export const isStepDone = (step: LessonStep, progress: Progress): boolean =>
  step.task.kind === 'goal' ? mistakeIn(step, progress) < 0 : progress.reveal !== step.reveal;

export function withheldBy(step: LessonStep, isDone: boolean): Withheld[] {
  const hasNoWorking = step.working === 'never' || (step.working === 'once done' && !isDone);
  // How every number of substeps fares would answer what comes next, so it waits for a goal about them.
  const showsSampling = !hasNoWorking && isDone && controlsOf(step).includes('substeps');
  const isToDiscover = step.experiment !== undefined || step.working === 'never';
  return (
    [hasNoWorking && 'working', !showsSampling && 'sampling', isToDiscover && 'restitution'] as const
  ).filter((part) => part !== false);
}

/** The units that a step's numbers are in. */
export const measuresOf = ({ stage, values = {} }: LessonStep): Measures =>
  stage?.page === 'impact' ? { coords: 'physics', units: 'm' } : sceneFrom(values).values;

type TypedTask = Task & { kind: 'number' | 'algebra' };

/** Each slip is named by its place among the step's mistakes. */
export function expectedOf(step: LessonStep, task: TypedTask): Markable<number> {
  if (task.kind === 'algebra') return questionIn(task.problem);
  return {
    answer: Exact.of(task.answer),
    slips: task.slips.map((slip, index) => [index, Exact.of(slip)]),
    dimension: task.dimension,
    system: systemOf(measuresOf(step)),
  };
}

const questionIn = memoiseByIdentity((problem: ImpactScene): FormulaQuestion | RangeQuestion => {
  const question = impactQuestion(problem, problem.find.map(askId).join());
  if (question && ('formula' in question || 'stretches' in question)) return question;
  throw new SyntaxError('A lesson’s problem has no formula or range for an answer.');
});

export function markTask(
  step: LessonStep,
  task: TypedTask,
  text: string,
  language: Language,
): Marking<number> {
  const question = expectedOf(step, task);
  const marked = mark([text], language, question);
  if (task.kind === 'algebra' && 'formula' in question && marked.kind !== 'right') {
    const isTyped = (wrong: string) =>
      markFormula(text, language, { ...question, formula: parseLetterFormula(wrong, 'en').formula }).kind ===
      'right';
    const slip = task.slips.findIndex(isTyped);
    if (slip >= 0) return { kind: 'slip', slip };
  }
  if (marked.kind !== 'slip') return marked;
  return typeof marked.slip === 'number' ? { kind: 'slip', slip: marked.slip } : { kind: 'wrong' };
}

/** The settings of a display that a step leaves to the pupil. */
export const freeIn = ({ display }: Pick<View, 'display'>, step: LessonStep): object =>
  Object.fromEntries(
    Object.entries(display).filter(([name]) => controlsOf(step).some((control) => control === name)),
  );

export function isAtStart(step: LessonStep, view: Pick<View, 'scene' | 'display'>): boolean {
  const { page, view: start } = startOf(step);
  return (
    SUBJECTS[page].isSame(view.scene, start.scene) &&
    JSON.stringify(freeIn(view, step)) === JSON.stringify(freeIn(start, step))
  );
}
