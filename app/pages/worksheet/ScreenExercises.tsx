import { useState, type ReactNode } from 'react';
import type { Desk, Problems } from '../../../src/teaching/assignment.ts';
import { placeExercises } from '../../../src/teaching/exercise.ts';
import { Callout } from '../../ui/Callout.tsx';
import { Conventions } from './Paper.tsx';
import { ScreenExercise } from './ScreenExercise.tsx';

interface Props {
  readonly desk: Desk;
  readonly problems: Problems;
  /** Says that her work is not being kept. */
  readonly warning: string | false | undefined;
  readonly offersScenes?: boolean;
  /** The way to hand in. */
  readonly children: ReactNode;
}

/** A sheet's problems, to be answered. A warning stands where she last wrote, which is where she is looking. */
export function ScreenExercises({ desk, problems, warning, offersScenes, children }: Props) {
  const { assignment, variant } = desk;
  const exercises = assignment.variants[variant - 1] ?? [];
  /** A problem's key; null for the foot of the sheet. */
  const [workedOn, setWorkedOn] = useState<string | null>(null);
  return (
    <>
      <Conventions exercises={exercises} />
      {placeExercises(exercises).map((placed, index) => {
        const problemKey = assignment.keys[index] ?? '';
        return (
          <ScreenExercise
            key={problemKey}
            {...{ desk, problemKey, placed, offersScenes }}
            progress={problems[problemKey]}
            warning={workedOn === problemKey && warning}
            onWork={setWorkedOn}
          />
        );
      })}
      <div onInput={() => setWorkedOn(null)} onClick={() => setWorkedOn(null)}>
        {children}
      </div>
      {warning && workedOn === null && (
        <Callout tone="problem" role="alert">
          {warning}
        </Callout>
      )}
    </>
  );
}
