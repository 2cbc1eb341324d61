import { RotateCcw } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { answersKey } from '../../../src/formats/answers.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { loadAnswers, startAgain } from '../../store/sheets.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { useWindowEvent } from '../../ui/use-window-event.ts';
import { HandInForm } from './HandInForm.tsx';
import { Conventions } from './Paper.tsx';
import { ScreenExercise } from './ScreenExercise.tsx';
import styles from './Sheet.module.css';
import { SheetHead } from './SheetHead.tsx';
import { partOf, type ShownSheet } from './shown-sheet.ts';
import { useKeptScroll } from './use-kept-scroll.ts';

const WithKeptScroll = ({
  sheetKey,
  children,
}: {
  readonly sheetKey: string;
  readonly children: ReactNode;
}) => <div ref={useKeptScroll(sheetKey)}>{children}</div>;

interface Props extends ShownSheet {
  readonly number?: string;
  /** "Show me" opens a problem's scene, and with it the answers. */
  readonly offersScenes?: boolean;
}

export function ScreenSheet({ number, offersScenes, ...shown }: Props) {
  const { worksheet } = useText();
  const { assignment, variant } = shown;
  const { exercises, ...part } = partOf(shown, number);
  const sheetKey = answersKey(assignment.id, variant);
  useLayoutEffect(() => loadAnswers(sheetKey), [sheetKey]);
  useWindowEvent('storage', () => loadAnswers(sheetKey));
  const isLoaded = useStore((state) => sheetKey in state.sheets.answers);
  const isUnsaved = useStore((state) => state.sheets.unsaved.includes(sheetKey));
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
      {isLoaded && (
        <WithKeptScroll key={sheetKey} sheetKey={sheetKey}>
          {exercises.map((exercise, index) => {
            const problemKey = assignment.keys[index] ?? '';
            return (
              <ScreenExercise
                key={problemKey}
                {...{ sheetKey, problemKey, exercise, offersScenes }}
                number={index + 1}
              />
            );
          })}
          <HandInForm {...shown} />
        </WithKeptScroll>
      )}
    </div>
  );
}
