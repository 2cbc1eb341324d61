import { ArrowDown, ArrowUp, Eye, Pencil, Redo2, Trash2, Undo2 } from 'lucide-react';
import { memo, useState, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { distinct } from '../../../../src/formats/own-assignment.ts';
import { exerciseOf, type OwnProblem } from '../../../../src/formats/own-problem.ts';
import type { LinkValues } from '../../../../src/scene/keys.ts';
import { partLabel } from '../../../../src/teaching/exercise-text.ts';
import { placeExercises, type Placed } from '../../../../src/teaching/exercise.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { openExercise } from '../../../store/navigation.ts';
import {
  changeProblem,
  moveProblem,
  redoSheetEdit,
  removeProblem,
  selectSheetHistory,
  undoSheetEdit,
} from '../../../store/own-sheets.ts';
import { selectOwnSheet } from '../../../store/sheet-selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import sheetStyles from '../Sheet.module.css';
import { SheetHead } from '../SheetHead.tsx';
import { Statement } from '../Statement.tsx';
import styles from './Own.module.css';
import { ProblemForm } from './ProblemForm.tsx';

export function UndoButtons({ sheetKey }: { readonly sheetKey: string }) {
  const { shell } = useText();
  const { past, future } = useStore((state) => selectSheetHistory(state, sheetKey));
  return (
    <>
      <Button
        icon={Undo2}
        label={shell.undo}
        disabled={past.length === 0}
        onClick={() => undoSheetEdit(sheetKey)}
      />
      <Button
        icon={Redo2}
        label={shell.redo}
        disabled={future.length === 0}
        onClick={() => redoSheetEdit(sheetKey)}
      />
    </>
  );
}

interface Props extends Placed {
  readonly before?: OwnProblem;
  readonly sheetKey: string;
  readonly problem: OwnProblem;
  readonly place: number;
  readonly count: number;
}

/** A row is known by its scene, and stays the same row, open and with the focus, when its numbers are corrected. */
const rowNames = new Map<string, string>();
const rowName = (settings: LinkValues) => rowNames.get(JSON.stringify(settings)) ?? JSON.stringify(settings);

const ProblemRow = memo(function ProblemRow({ sheetKey, before, problem, place, count, ...placed }: Props) {
  const { ownSheets: words, worksheet } = useText();
  const [isOpen, setOpen] = useState(false);
  const { exercise } = placed;
  const number = placed.earlier
    ? `${placed.number} ${partLabel(placed, exercise.asks[0] ?? '')}`
    : String(placed.number);

  function change(changed: Partial<OwnProblem>) {
    if (changed.settings) rowNames.set(JSON.stringify(changed.settings), rowName(problem.settings));
    changeProblem(sheetKey, place, changed);
  }

  /** The control keeps the focus, and the page follows the problem, so that it can be moved again. */
  function move(control: HTMLElement, to: number) {
    if (to < 0 || to >= count) return;
    flushSync(() => moveProblem(sheetKey, place, to));
    control.focus();
    control.scrollIntoView({ block: 'nearest' });
  }

  function remove({ currentTarget, detail }: MouseEvent) {
    if (detail > 1) return;
    const row = currentTarget.closest('li');
    (row?.nextElementSibling ?? row?.previousElementSibling)
      ?.querySelector('button')
      ?.focus({ preventScroll: true });
    removeProblem(sheetKey, place, number);
  }

  return (
    <li className={styles.problem}>
      <div className={sheetStyles.exercise}>
        <Statement {...placed} />
        <div className={styles.tools}>
          <Button
            icon={Pencil}
            look="outlined"
            label={words.edit(number)}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {words.editShort}
          </Button>
          <Button icon={Eye} label={worksheet.showMe} onClick={() => openExercise(exercise)} />
          <Button
            icon={ArrowUp}
            label={words.moveUp(number)}
            aria-disabled={place === 0}
            onClick={({ currentTarget }) => move(currentTarget, place - 1)}
          />
          <Button
            icon={ArrowDown}
            label={words.moveDown(number)}
            aria-disabled={place === count - 1}
            onClick={({ currentTarget }) => move(currentTarget, place + 1)}
          />
          <select
            aria-label={words.position(number)}
            title={words.position(number)}
            value={place}
            onChange={({ target }) => move(target, Number(target.value))}
          >
            {Array.from({ length: count }, (_, option) => (
              <option key={option} value={option}>
                {option + 1}
              </option>
            ))}
          </select>
          <Button icon={Trash2} label={words.remove(number)} onClick={remove} />
        </div>
      </div>
      {isOpen && <ProblemForm {...{ before, problem }} onChange={change} />}
    </li>
  );
});

/** Her own sheet as it will print, with the tools of each problem under it. */
export function SheetEditor({ sheetKey }: { readonly sheetKey: string }) {
  const { ownSheets: words, savedScenes } = useText();
  const { title = '', problems = [] } = useStore(selectOwnSheet) ?? {};
  const keys = distinct(problems.map(({ settings }) => rowName(settings)));
  const placed = placeExercises(problems.map(exerciseOf));
  return (
    <div className={sheetStyles.screenSheet}>
      <SheetHead title={title} variant={null} />
      {problems.length === 0 && <Callout>{words.empty}</Callout>}
      <ol className={styles.problems}>
        {problems.map(
          (problem, place) =>
            placed[place] && (
              <ProblemRow
                key={keys[place]}
                {...placed[place]}
                {...{ sheetKey, problem, place }}
                before={problems[place - 1]}
                count={problems.length}
              />
            ),
        )}
      </ol>
      <p className={common.note}>{savedScenes.backupNote}</p>
    </div>
  );
}
