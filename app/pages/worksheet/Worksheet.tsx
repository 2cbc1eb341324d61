import { Dices, Printer } from 'lucide-react';
import { memo, useDeferredValue, useMemo, useState } from 'react';
import { generateSheet, readSheetNumber } from '../../../src/formats/sheet-number.ts';
import type { Sheet } from '../../../src/scene/route.ts';
import { FIRST_PLAN, withNewSeed } from '../../../src/teaching/sheet-plan.ts';
import { useText } from '../../store/hooks.ts';
import { openSheet, reviseSheet } from '../../store/sheets.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { classes } from '../../ui/classes.ts';
import common from '../../ui/text.module.css';
import { Toggle } from '../../ui/Toggle.tsx';
import { useIsPrinting } from '../../ui/use-media.ts';
import { KeyPages, PrintedSheets, ProblemPages } from './Paper.tsx';
import { ScreenSheet } from './ScreenSheet.tsx';
import { VARIANT_LETTERS } from './SheetHead.tsx';
import { SheetSettings } from './SheetSettings.tsx';
import styles from './Worksheet.module.css';

const Sheets = memo(function Sheets({
  number,
  variant,
  onScreen,
  title,
}: Pick<Sheet, 'title' | 'variant' | 'onScreen'> & { readonly number: string }) {
  const { worksheet } = useText();
  const plan = useMemo(() => readSheetNumber(number).value, [number]);
  const parts = useMemo(
    () =>
      (plan ? generateSheet(plan) : []).map((exercises, index, all) => ({
        exercises,
        number,
        variant: all.length > 1 ? index : null,
      })),
    [plan, number],
  );
  const place = Math.min(parts.length, variant) - 1;
  const [wantsKey, setWantsKey] = useState(false);
  const showsKey = useDeferredValue(wantsKey);
  const part = parts[place];
  // Every variant and its key are laid out only for printing: at full size that is thousands of formulas.
  if (useIsPrinting())
    return <PrintedSheets {...{ title, number }} variants={parts.map(({ exercises }) => exercises)} withKey={!onScreen} />;
  if (!part) return null;

  const Shown = onScreen ? ScreenSheet : showsKey ? KeyPages : ProblemPages;
  return (
    <>
      <div className={styles.tools}>
        {parts.length > 1 && (
          <Choice
            isInline
            legend={worksheet.variantLabel}
            options={parts.map((_, index) => index)}
            labelOf={(index) => VARIANT_LETTERS.charAt(index)}
            value={place}
            onChange={(index) => reviseSheet({ variant: index + 1 })}
          />
        )}
        {!onScreen && <Toggle label={worksheet.showKey} isOn={wantsKey} onChange={setWantsKey} />}
        <div className={classes(common.row, common.pushed)}>
          <Button
            icon={Dices}
            look="outlined"
            onClick={({ detail }) => openSheet(withNewSeed(plan ?? FIRST_PLAN), detail > 1)}
          >
            {worksheet.fresh}
          </Button>
          <Button icon={Printer} look="primary" onClick={() => print()}>
            {worksheet.print}
          </Button>
        </div>
        {!onScreen && <p className={common.note}>{worksheet.keyNote}</p>}
      </div>
      <Shown {...part} title={title} />
    </>
  );
});

export function Worksheet({ sheet }: { readonly sheet: Sheet }) {
  const number = useDeferredValue(sheet.number);
  const plan = readSheetNumber(sheet.number ?? '').value;
  return (
    <main className={styles.worksheet}>
      {plan && <SheetSettings plan={plan} sheet={sheet} />}
      <div className={styles.sheets}>
        {number && <Sheets number={number} title={sheet.title} variant={sheet.variant} onScreen={sheet.onScreen} />}
      </div>
    </main>
  );
}
