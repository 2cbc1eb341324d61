import { useState } from 'react';
import { LONGEST_TITLE } from '../../src/formats/keys.ts';
import { OWN_SHEETS } from '../../src/formats/own-sheet.ts';
import { ProblemForm } from '../pages/worksheet/own/ProblemForm.tsx';
import { SheetPicker } from '../pages/worksheet/own/SheetPicker.tsx';
import { getState, useStore, useText } from '../store/hooks.ts';
import { selectKept } from '../store/kept-selectors.ts';
import { closeDialog, notify } from '../store/layout.ts';
import { addOffered, changeOffered, retitleOffered } from '../store/offers.ts';
import { openOwnSheet, selectLikeliestSheet } from '../store/own-sheets.ts';
import { Button } from '../ui/Button.tsx';
import common from '../ui/text.module.css';
import styles from './AddToSheet.module.css';
import { AppDialog } from './AppDialog.tsx';

export function AddToSheetDialog() {
  const { ownSheets: words, worksheet } = useText();
  const { offered: problems, offeredTitle: title, unadded } = useStore((state) => state.ownSheets);
  // She may have left the dialog to change the scene.
  const leftWording = unadded.find((left) => left.wording && !problems.includes(left))?.wording;
  const [sheetKey, setSheetKey] = useState(() => selectLikeliestSheet(getState()));

  const last = useStore((state) =>
    sheetKey ? selectKept(state, OWN_SHEETS, sheetKey)?.problems.at(-1) : undefined,
  );

  function add(opensSheet: boolean) {
    const key = addOffered(sheetKey);
    const { notice } = getState().layout;
    if (!key) return;
    closeDialog();
    if (opensSheet) openOwnSheet(key);
    if (notice) notify(notice);
  }

  return (
    <AppDialog title={words.addToSheet} className={styles.dialog}>
      <div className={styles.where}>
        <SheetPicker none={words.newSheet} value={sheetKey} onChange={setSheetKey} />
        {!sheetKey && (
          <label>
            <span className={common.caption}>{worksheet.title}</span>
            <input
              type="text"
              dir="auto"
              maxLength={LONGEST_TITLE}
              placeholder={worksheet.defaultTitle}
              value={title}
              onChange={({ target }) => retitleOffered(target.value)}
            />
          </label>
        )}
      </div>
      <div className={styles.problems}>
        {problems.map((problem, place) => (
          <div key={place}>
            {problems.length > 1 && <h3>{worksheet.problem(place + 1)}</h3>}
            <ProblemForm
              before={problems[place - 1] ?? last}
              problem={problem}
              onChange={(change) => changeOffered(place, { ...problem, ...change })}
            />
            {leftWording && !problem.wording && (
              <Button look="item" onClick={() => changeOffered(place, { ...problem, wording: leftWording })}>
                {words.leftWording}
              </Button>
            )}
          </div>
        ))}
      </div>
      <div className={common.row}>
        <Button look="primary" data-first-focus onClick={() => add(false)}>
          {words.add}
        </Button>
        <Button look="outlined" onClick={() => add(true)}>
          {words.addAndOpen}
        </Button>
      </div>
    </AppDialog>
  );
}
