import { useDeferredValue } from 'react';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import type { Sheet } from '../../../src/route.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { assignmentIn, selectIsForPupils, selectOwnSheet } from '../../store/sheet-selectors.ts';
import { Callout } from '../../ui/Callout.tsx';
import { useStraySecondClick } from '../../ui/use-stray-second-click.ts';
import { PupilSheet, PupilTools } from './PupilSheet.tsx';
import { SheetPanel } from './SheetPanel.tsx';
import { TeacherSheet } from './TeacherSheet.tsx';
import styles from './Worksheet.module.css';

export function Worksheet({ sheet }: { readonly sheet: Sheet }) {
  const locale = useLocale();
  const isForPupils = useStore(selectIsForPupils);
  const ownSheet = useStore(selectOwnSheet);
  // The count's slider stays ahead of the problems that it generates.
  const number = useDeferredValue(sheet.number);
  const { value: assignment, refusal } = assignmentIn({ ...sheet, number }, ownSheet);
  const Shown = isForPupils ? PupilSheet : TeacherSheet;
  return (
    <main className={styles.worksheet} {...useStraySecondClick()}>
      {!isForPupils && <SheetPanel sheet={sheet} />}
      <div className={styles.sheets}>
        {isForPupils && <PupilTools />}
        {refusal ? (
          <Callout tone="problem" role="alert">
            {describeRefusal(refusal, locale)}
          </Callout>
        ) : (
          <Shown
            {...{ sheet, assignment }}
            title={(ownSheet ?? sheet).title}
            variant={Math.min(sheet.variant, assignment.variants.length)}
          />
        )}
      </div>
    </main>
  );
}
