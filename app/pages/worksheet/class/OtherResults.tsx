import { Trash2 } from 'lucide-react';
import { Fragment } from 'react';
import { CLASSES } from '../../../../src/formats/class-list.ts';
import { classIdOf, OWN_SHEETS } from '../../../../src/formats/own-sheet.ts';
import { readSheetNumber } from '../../../../src/formats/sheet-number.ts';
import { removeHandIns } from '../../../store/classes.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectShelf } from '../../../store/kept-selectors.ts';
import { selectClassId } from '../../../store/sheet-selectors.ts';
import { showSheet } from '../../../store/sheets.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import styles from './Class.module.css';

/** Every class that none of her own sheets leads to: a generated sheet's, or one that has outlived its sheet. */
export function OtherResults() {
  const words = useText().classResults;
  const sheets = useStore((state) => selectShelf(state, OWN_SHEETS));
  const reachable = [useStore(selectClassId), ...[...sheets.values()].map(classIdOf)];
  const others = [...useStore((state) => selectShelf(state, CLASSES))].filter(
    ([id]) => !reachable.includes(id),
  );
  if (others.length === 0) return null;
  return (
    <Disclosure summary={words.elsewhere}>
      {others.map(([id, { handIns }]) => {
        // The number that the last pupil was given, which is the one that she knows it by.
        const number = readSheetNumber(id).value && (handIns.at(-1)?.sheet ?? id);
        return number ? (
          <Button key={id} look="item" onClick={() => showSheet({ number, own: undefined })}>
            {number}
          </Button>
        ) : (
          <div key={id} className={styles.listed}>
            <p>
              <span className={common.caption}>{words.ofDeletedSheet}</span>
              {handIns.map(({ code, name }, row) => (
                <Fragment key={code}>
                  {row > 0 && ', '}
                  <bdi translate="no">{name}</bdi>
                </Fragment>
              ))}
            </p>
            <Button
              icon={Trash2}
              label={`${words.clear} – ${words.ofDeletedSheet}`}
              onClick={({ detail }) => detail < 2 && removeHandIns(id, handIns)}
            />
          </div>
        );
      })}
    </Disclosure>
  );
}
