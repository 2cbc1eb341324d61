import { RotateCcw } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { answersKey } from '../../../src/formats/answers.ts';
import type { Exercise } from '../../../src/teaching/exercise.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { loadAnswers, startAgain } from '../../store/sheets.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { Conventions } from './Paper.tsx';
import { ScreenExercise } from './ScreenExercise.tsx';
import styles from './Sheet.module.css';
import { SheetHead, type SheetPart } from './SheetHead.tsx';
import { useKeptScroll } from './use-kept-scroll.ts';

function Exercises({
  sheetKey,
  exercises,
}: {
  readonly sheetKey: string;
  readonly exercises: readonly Exercise[];
}) {
  return (
    <div ref={useKeptScroll(sheetKey)}>
      {exercises.map((exercise, index) => (
        <ScreenExercise key={index} {...{ sheetKey, exercise, index }} />
      ))}
    </div>
  );
}

export function ScreenSheet({ exercises, ...part }: SheetPart & { readonly number: string; readonly exercises: readonly Exercise[] }) {
  const { worksheet } = useText();
  const sheetKey = answersKey(part.number, (part.variant ?? 0) + 1);
  useLayoutEffect(() => loadAnswers(sheetKey), [sheetKey]);
  const isLoaded = useStore((state) => sheetKey in state.sheets.answers);
  const isUnsaved = useStore((state) => state.sheets.isUnsaved);
  return (
    <div className={styles.screenSheet}>
      <SheetHead {...part} />
      <div className={styles.kept}>
        <p className={common.note}>{isUnsaved ? worksheet.notKept : worksheet.keptNote}</p>
        <Button icon={RotateCcw} look="outlined" onClick={() => startAgain(sheetKey)}>
          {worksheet.startAgain}
        </Button>
      </div>
      <Conventions exercises={exercises} />
      {isLoaded && <Exercises key={sheetKey} {...{ sheetKey, exercises }} />}
    </div>
  );
}
