import { X } from 'lucide-react';
import { useEffect } from 'react';
import { useLocale, useStore } from '../store/hooks.ts';
import { dismissNotice } from '../store/layout.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import styles from './NoticeBar.module.css';

const SHOWN_MS = { plain: 5000, aboutScene: 12_000 };

/** In a dialog it has a line of its own, so that nothing shifts; the dialog offers any Undo itself. */
export function NoticeBar({ isInDialog }: { readonly isInDialog?: boolean }) {
  const locale = useLocale();
  const notice = useStore((state) => state.layout.notice);
  useEffect(() => {
    // A problem waits until it has been read, and so does an Undo that the header does not offer too.
    if (!notice || notice.isProblem || (notice.undo && !notice.isAboutScene)) return;
    const timer = setTimeout(dismissNotice, SHOWN_MS[notice.isAboutScene ? 'aboutScene' : 'plain']);
    return () => clearTimeout(timer);
  }, [notice]);

  function undo() {
    dismissNotice();
    notice?.undo?.();
  }

  return (
    <div className={isInDialog ? styles.inDialog : styles.floating} aria-live="polite">
      {notice && (
        <div
          className={classes(styles.notice, notice.isProblem && styles.problem)}
          role={notice.isProblem ? 'alert' : 'status'}
        >
          <p>{notice.words(locale)}</p>
          {notice.undo && !isInDialog && (
            <Button look="outlined" onClick={undo}>
              {notice.isAboutScene ? locale.text.stage.undoAim : locale.text.shell.undo}
            </Button>
          )}
          {!isInDialog && <Button icon={X} label={locale.text.shell.dismiss} onClick={dismissNotice} />}
        </div>
      )}
    </div>
  );
}
