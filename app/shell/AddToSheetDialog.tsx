import { useState } from 'react';
import { LONGEST_TITLE } from '../../src/formats/keys.ts';
import { ProblemForm } from '../pages/worksheet/own/ProblemForm.tsx';
import { SheetPicker } from '../pages/worksheet/own/SheetPicker.tsx';
import { getState, useText } from '../store/hooks.ts';
import { closeDialog, notify } from '../store/layout.ts';
import { addProblems, openOwnSheet, selectLikeliestSheet } from '../store/own-sheets.ts';
import { Button } from '../ui/Button.tsx';
import common from '../ui/text.module.css';
import styles from './AddToSheet.module.css';
import { AppDialog } from './AppDialog.tsx';

export function AddToSheetDialog() {
  const { ownSheets: words, worksheet } = useText();
  const [problems, setProblems] = useState(getState().ownSheets.offered);
  const [sheetKey, setSheetKey] = useState(() => selectLikeliestSheet(getState()));
  const [title, setTitle] = useState('');

  function add(opensSheet: boolean) {
    const key = addProblems(sheetKey, problems, title.trim());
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
              maxLength={LONGEST_TITLE}
              placeholder={worksheet.defaultTitle}
              value={title}
              onChange={({ target }) => setTitle(target.value)}
            />
          </label>
        )}
      </div>
      <div className={styles.problems}>
        {problems.map((problem, place) => (
          <div key={place}>
            {problems.length > 1 && <h3>{worksheet.problem(place + 1)}</h3>}
            <ProblemForm
              problem={problem}
              onChange={(change) => setProblems(problems.with(place, { ...problem, ...change }))}
            />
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
