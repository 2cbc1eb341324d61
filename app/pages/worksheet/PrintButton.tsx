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

/** Problems set between one move of the progress bar and the next. */
const BATCH = 6;

/**
 * A large key is thousands of formulas, so the pages are built out of sight, a few problems at a time, before the
 * print dialog opens. The browser's own Print menu cannot wait, and has them built at once.
 */
export function PrintButton({
  look = 'primary',
  ...sheet
}: PrintedProps & Pick<ComponentProps<typeof Button>, 'look'>) {
  const { worksheet, exercises: words } = useText();
  const total = sheet.variants.flat().length;
  const [job, setJob] = useState<{ variants: PrintedProps['variants']; built: number } | null>(null);
  // Changing the problems calls the printing off.
  if (job && job.variants !== sheet.variants) setJob(null);
  const start = () => setJob({ variants: sheet.variants, built: job?.built ?? 0 });
  const isPrinting = useIsPrinting();
  usePrintRequest(start);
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
        onClick={({ detail }) => detail < 2 && start()}
      >
        {worksheet.print}
      </Button>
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
          <div className={styles.printed}>
            <PrintedSheets {...sheet} limit={isPrinting ? total : job?.built} />
          </div>,
          document.body,
        )}
    </>
  );
}
