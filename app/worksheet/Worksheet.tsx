import { Dices, Printer } from 'lucide-react';
import { memo, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { generateSheet } from '../../src/teaching/generator.ts';
import { readSheetNumber, SEEDS, type SheetPlan } from '../../src/formats/sheet-number.ts';
import { setView } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useWindowEvent } from '../ui/use-window-event.ts';
import { KeyPages, ProblemPages } from './Paper.tsx';
import { ScreenExercise } from './ScreenExercise.tsx';
import { SheetHead, VARIANT_LETTERS } from './SheetHead.tsx';
import { openSheet, SheetSettings } from './SheetSettings.tsx';

const FIRST_PLAN: Omit<SheetPlan, 'seed'> = { topics: ['when'], level: 1, count: 6, variants: 1 };

const openNewSheet = (plan: Omit<SheetPlan, 'seed'>) =>
  openSheet({ ...plan, seed: Math.floor(Math.random() * SEEDS) });

/** Every variant and its key are laid out only for printing: at full size that is thousands of formulas. */
function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  useEffect(() => {
    // Printing does not wait for a font that nothing has used yet.
    void document.fonts.load('1em Formula');
    // Safari on phones and tablets prints without those two events.
    const media = matchMedia('print');
    const follow = () => flushSync(() => setPrinting(media.matches));
    media.addEventListener('change', follow);
    return () => media.removeEventListener('change', follow);
  }, []);
  return isPrinting;
}

const Sheet = memo(function Sheet({ number }: { readonly number: string }) {
  const { worksheet } = useText();
  const parts = useMemo(() => {
    const plan = readSheetNumber(number).value;
    return (plan ? generateSheet(plan) : []).map((exercises, index, all) => ({
      exercises,
      number,
      variant: all.length > 1 ? index : null,
    }));
  }, [number]);
  const place = Math.min(parts.length, useView('variant')) - 1;
  const onScreen = useView('onScreen');
  const [wantsKey, setWantsKey] = useState(false);
  const showsKey = useDeferredValue(wantsKey);
  const part = parts[place];

  if (useIsPrinting()) {
    return [ProblemPages, KeyPages].map((Pages, kind) =>
      parts.map((each, index) => <Pages key={`${kind}-${index}`} {...each} />),
    );
  }
  if (!part) return null;
  return (
    <>
      <div className="row sheet-tools">
        {parts.length > 1 && (
          <Choice
            legend={worksheet.variantLabel}
            options={parts.map((_, index) => index)}
            labelOf={(index) => VARIANT_LETTERS.charAt(index)}
            value={place}
            onChange={(index) => setView({ variant: index + 1 })}
          />
        )}
        {!onScreen && <Toggle label={worksheet.showKey} isOn={wantsKey} onChange={setWantsKey} />}
        <div className="row pushed">
          <Button
            icon={Dices}
            look="outlined"
            onClick={() => openNewSheet(readSheetNumber(number).value ?? FIRST_PLAN)}
          >
            {worksheet.fresh}
          </Button>
          <Button icon={Printer} look="primary" onClick={() => print()}>
            {worksheet.print}
          </Button>
        </div>
        {!onScreen && <p className="note">{worksheet.keyNote}</p>}
      </div>
      {onScreen ? (
        <div className="screen-sheet">
          <SheetHead {...part} />
          <p className="conventions">{worksheet.conventions}</p>
          {part.exercises.map((exercise, index) => {
            const id = `${number}/${place}/${index}`;
            return <ScreenExercise key={id} {...{ id, exercise }} number={index + 1} />;
          })}
        </div>
      ) : showsKey ? (
        <KeyPages {...part} />
      ) : (
        <ProblemPages {...part} />
      )}
    </>
  );
});

export function Worksheet() {
  const number = useView('sheet');
  const shown = useDeferredValue(number);
  const plan = number === null ? undefined : readSheetNumber(number).value;
  useEffect(() => {
    if (number === null) openNewSheet(FIRST_PLAN);
  }, [number]);
  return (
    <main className="worksheet">
      {plan && <SheetSettings plan={plan} />}
      <div className="sheets">{shown && <Sheet number={shown} />}</div>
    </main>
  );
}
