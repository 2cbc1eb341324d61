import type { ReactNode } from 'react';
import { useText } from '../store/hooks.ts';
import { closeDialog } from '../store/layout.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { NoticeBar } from './NoticeBar.tsx';

interface Props {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** It carries its own notices, because the page behind a modal dialog is inert. */
export function AppDialog({ children, ...rest }: Props) {
  return (
    <Dialog {...rest} closeLabel={useText().shell.close} onClose={closeDialog}>
      {children}
      <NoticeBar isInDialog />
    </Dialog>
  );
}
