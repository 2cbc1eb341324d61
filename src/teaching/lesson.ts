// The shape of a lesson. Its words are in src/language, under the same ids.
import type { Messages } from '../language/en/index.ts';
import type { Edit, Field, Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';

export type StepId = keyof Messages['lessonSteps'];
export type Control = Field | 'substeps';

export type Task =
  | { readonly kind: 'choice'; /** Its place among the step's options. */ readonly answer: number }
  | {
      readonly kind: 'number';
      readonly answer: number;
      readonly unit?: string;
      /** One for each of the step's mistakes. */ readonly slips: readonly number[];
    }
  | {
      readonly kind: 'goal';
      /** 'met', or which of the step's mistakes describes the scene. */
      readonly judge: (scene: Scene, view: View) => 'met' | number;
      /** One way to meet it, for "Show the answer". */
      readonly solution: { readonly edit?: Edit; readonly view?: Partial<View> };
    };

export interface LessonStep {
  readonly id: StepId;
  readonly scene: Scene;
  /** What is shown. A question sets `reveal`, which changes once it is answered. */
  readonly view: Partial<View>;
  /** All that may be changed; the rest of the scene is locked. */
  readonly controls: readonly Control[];
  /** When the tabs are shown; always, if missing. */
  readonly working?: 'once done' | 'never';
  /** How much an answer reveals, where all of it would spoil the next step. */
  readonly reveals?: number;
  /** The part of the working to scroll to once the step is done. */
  readonly spotlight?: string;
  readonly task: Task;
}

export interface Lesson {
  readonly id: keyof Messages['lessons'];
  readonly minutes: number;
  readonly steps: readonly LessonStep[];
}

export function isStepDone({ task, view: start }: LessonStep, scene: Scene, view: View): boolean {
  return task.kind === 'goal' ? task.judge(scene, view) === 'met' : view.reveal !== start.reveal;
}

export function showsWorking(step: LessonStep, scene: Scene, view: View): boolean {
  return step.working === undefined || (step.working === 'once done' && isStepDone(step, scene, view));
}
