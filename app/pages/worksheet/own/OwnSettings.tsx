import { Bookmark, Dices, Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import { LONGEST_TITLE } from '../../../../src/formats/keys.ts';
import { generatedProblems, OWN_SHEETS, type OwnSheet } from '../../../../src/formats/own-sheet.ts';
import {
  COURSE_NAMES,
  COURSES,
  FIRST_PLAN,
  PROBLEM_COUNT,
  SHEET_TOPICS,
} from '../../../../src/teaching/sheet-plan.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectIsUnsaved } from '../../../store/kept-selectors.ts';
import { openDialog } from '../../../store/layout.ts';
import { addProblems, deleteOwnSheet, retitleSheet } from '../../../store/own-sheets.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import { CountControl } from '../../common/CountControl.tsx';
import styles from './Own.module.css';

interface Props {
  readonly sheetKey: string;
  readonly sheet: OwnSheet;
}

function MixIn({ sheetKey, sheet }: Props) {
  const id = useId();
  const { worksheet, ownSheets } = useText();
  const [plan, setPlan] = useState({ ...FIRST_PLAN, count: 1 });
  return (
    <div className={styles.stack}>
      <div>
        <label className={common.caption} htmlFor={id}>
          {ownSheets.topic}
        </label>
        <select
          id={id}
          value={plan.topics[0]}
          onChange={({ target }) =>
            setPlan({ ...plan, topics: SHEET_TOPICS.filter((topic) => topic === target.value) })
          }
        >
          {COURSE_NAMES.map((course) => (
            <optgroup key={course} label={worksheet.courses[course]}>
              {COURSES[course].map((topic) => (
                <option key={topic} value={topic}>
                  {worksheet.topics[topic]}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <Choice
        legend={worksheet.level}
        options={[1, 2, 3]}
        labelOf={String}
        value={plan.level}
        onChange={(level) => setPlan({ ...plan, level })}
      />
      <CountControl
        label={worksheet.count}
        range={PROBLEM_COUNT}
        value={plan.count}
        onChange={(count) => setPlan({ ...plan, count })}
      />
      <Button
        icon={Dices}
        look="outlined"
        onClick={({ detail }) => detail < 2 && addProblems(sheetKey, generatedProblems(plan, sheet))}
      >
        {ownSheets.addGenerated}
      </Button>
    </div>
  );
}

export function OwnSettings({ sheetKey, sheet }: Props) {
  const id = useId();
  const { worksheet, ownSheets } = useText();
  const isUnsaved = useStore((state) => selectIsUnsaved(state, OWN_SHEETS, sheetKey));
  return (
    <>
      {isUnsaved && (
        <Callout tone="problem" role="alert">
          {ownSheets.unsaved}
        </Callout>
      )}
      <div>
        <label className={common.caption} htmlFor={id}>
          {worksheet.title}
        </label>
        <input
          id={id}
          type="text"
          dir="auto"
          maxLength={LONGEST_TITLE}
          placeholder={worksheet.defaultTitle}
          value={sheet.title}
          onChange={({ target }) => retitleSheet(sheetKey, target.value)}
        />
      </div>
      <Button icon={Bookmark} look="outlined" onClick={() => openDialog('savedScenes')}>
        {ownSheets.fromMyScenes}
      </Button>
      <Disclosure summary={ownSheets.mixIn}>
        <MixIn {...{ sheetKey, sheet }} />
      </Disclosure>
      <Button icon={Trash2} look="item" onClick={() => deleteOwnSheet(sheetKey)}>
        {ownSheets.delete}
      </Button>
    </>
  );
}
