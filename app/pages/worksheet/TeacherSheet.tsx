import { Dices, Send } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { readSheetNumber } from '../../../src/formats/sheet-number.ts';
import { FIRST_PLAN, withNewSeed } from '../../../src/teaching/sheet-plan.ts';
import { useText } from '../../store/hooks.ts';
import { openDialog } from '../../store/layout.ts';
import { openSheet } from '../../store/sheets.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import common from '../../ui/text.module.css';
import { Toggle } from '../../ui/Toggle.tsx';
import { useIsPrinting } from '../../ui/use-media.ts';
import { ClassResults } from './class/ClassResults.tsx';
import { SheetEditor, UndoButtons } from './own/SheetEditor.tsx';
import { KeyPages, ProblemPages } from './Paper.tsx';
import { PrintButton } from './PrintButton.tsx';
import { ScreenSheet } from './ScreenSheet.tsx';
import { shownPart, type ShownSheet } from './shown-sheet.ts';
import { VariantChoice } from './VariantChoice.tsx';
import styles from './Worksheet.module.css';

function NewProblems({ number }: { readonly number: string }) {
  const plan = readSheetNumber(number).value ?? FIRST_PLAN;
  return (
    <Button icon={Dices} look="outlined" onClick={({ detail }) => openSheet(withNewSeed(plan), detail > 1)}>
      {useText().worksheet.fresh}
    </Button>
  );
}

export function TeacherSheet(shown: ShownSheet) {
  const { worksheet, ownSheets } = useText();
  const { sheet, assignment, title, variant } = shown;
  const { own, onScreen, showsClass } = sheet;
  const number = own ? undefined : assignment.id;
  const [wantsKey, setWantsKey] = useState(false);
  const showsKey = useDeferredValue(wantsKey);
  const isPrinting = useIsPrinting();
  const isEmpty = assignment.keys.length === 0;
  if (showsClass) return <ClassResults {...shown} number={number} />;

  const part = shownPart(shown, number);
  function content() {
    if (onScreen && !isEmpty) return <ScreenSheet {...shown} offersScenes />;
    if (showsKey && !isEmpty) return <KeyPages {...part} />;
    return own ? <SheetEditor key={own} sheetKey={own} /> : <ProblemPages {...part} />;
  }
  return (
    <>
      <div className={styles.tools}>
        <VariantChoice count={assignment.variants.length} variant={variant} />
        {!onScreen && <Toggle label={worksheet.showKey} isOn={wantsKey} onChange={setWantsKey} />}
        <div className={classes(common.row, common.pushed)}>
          {own ? <UndoButtons sheetKey={own} /> : <NewProblems number={assignment.id} />}
          <Button
            icon={Send}
            look={onScreen ? 'primary' : 'outlined'}
            disabled={isEmpty}
            onClick={() => openDialog('share')}
          >
            {ownSheets.give}
          </Button>
          <PrintButton
            {...{ title, number }}
            variants={assignment.variants}
            offersKey={!onScreen}
            isKey={showsKey && !onScreen}
            look={onScreen ? 'outlined' : 'primary'}
          />
        </div>
      </div>
      {!isPrinting && content()}
    </>
  );
}
