import { X } from 'lucide-react';
import { useEffect } from 'react';
import { useLocale } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

const SHOWN_MS = 5000;
const dismiss = () => setState({ notice: null });

export function NoticeBar() {
  const locale = useLocale();
  const notice = useStore((state) => state.notice);
  useEffect(() => {
    // Problems and offers to undo wait until they have been read.
    if (!notice || notice.isProblem || notice.undo) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notice-place" aria-live="polite">
      {notice && (
        <div
          className={notice.isProblem ? 'notice problem' : 'notice'}
          role={notice.isProblem ? 'alert' : 'status'}
        >
          <p>{notice.words(locale)}</p>
          {notice.undo && (
            <Button
              look="outlined"
              onClick={() => {
                dismiss();
                notice.undo?.();
              }}
            >
              {locale.text.shell.undo}
            </Button>
          )}
          <Button icon={X} label={locale.text.shell.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
