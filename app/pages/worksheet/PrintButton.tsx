import { Printer, X } from 'lucide-react';
import { startTransition, useEffect, useState, type ComponentProps } from 'react';
import { createPortal } from 'react-dom';
import { useText } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { usePrintRequest } from '../../ui/print.ts';
import { useIsPrinting } from '../../ui/use-media.ts';
import { useWindowEvent } from '../../ui/use-window-event.ts';
import { PrintedSheets, type PrintedProps } from './Paper.tsx';
import styles from './Sheet.module.css';

/** Its `isKey` says what Ctrl+P and the browser's own menu print: what is on screen. */
interface Props extends PrintedProps, Pick<ComponentProps<typeof Button>, 'look'> {
  /** As a job of its own, so that it never lands on the back of a pupil's page. */
  readonly offersKey: boolean;
}

/** Problems set between one move of the progress bar and the next. */
const BATCH = 6;

/**
 * A large key is thousands of formulas, so the pages are built out of sight, a few problems at a time, before the
 * print dialog opens. The browser's own Print menu cannot wait, and has them built at once.
 */
export function PrintButton({ look = 'primary', offersKey, ...sheet }: Props) {
  const { worksheet, exercises: words } = useText();
  const total = sheet.variants.flat().length;
  const [job, setJob] = useState<(Pick<PrintedProps, 'variants' | 'isKey'> & { built: number }) | null>(null);
  // Changing the problems calls the printing off.
  if (job && job.variants !== sheet.variants) setJob(null);
  const start = (isKey: boolean) =>
    setJob({ variants: sheet.variants, isKey, built: job?.isKey === isKey ? job.built : 0 });
  const isPrinting = useIsPrinting();
  usePrintRequest(() => start(sheet.isKey));
  useWindowEvent('afterprint', () => setJob(null));

  useEffect(() => {
    if (!job) return undefined;
    const timer = setTimeout(() => {
      if (job.built >= total) print();
      else startTransition(() => setJob((now) => now && { ...now, built: now.built + BATCH }));
    });
    return () => clearTimeout(timer);
  }, [job, total]);

  return (
    <>
      <Button
        icon={Printer}
        look={look}
        disabled={total === 0}
        onClick={({ detail }) => detail < 2 && start(false)}
      >
        {worksheet.print}
      </Button>
      {offersKey && (
        <Button look="outlined" disabled={total === 0} onClick={({ detail }) => detail < 2 && start(true)}>
          {words.printKey}
        </Button>
      )}
      {job && job.built < total && (
        <span className={styles.progress}>
          <label>
            {words.preparing} <progress max={total} value={job.built} />
          </label>
          <Button icon={X} label={words.stopPreparing} onClick={() => setJob(null)} />
        </span>
      )}
      {(job || isPrinting) &&
        createPortal(
          <PrintedSheets
            {...sheet}
            isKey={(job ?? sheet).isKey}
            limit={job && !isPrinting ? job.built : total}
          />,
          document.body,
        )}
    </>
  );
}
