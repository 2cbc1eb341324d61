import { Download } from 'lucide-react';
import { makeBackup } from '../../store/backup.ts';
import { useText } from '../../store/hooks.ts';
import { openFiles } from '../../store/open-files.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import common from '../../ui/text.module.css';

function downloadBackup(): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`sphere-collision-backup-${day}.json`, new Blob([makeBackup()], { type: 'application/json' }));
}

export const BackupButton = () => (
  <Button icon={Download} look="outlined" onClick={({ detail }) => detail < 2 && downloadBackup()}>
    {useText().backup.download}
  </Button>
);

export const BackupTools = ({ isRestoreOnly }: { readonly isRestoreOnly?: boolean }) => (
  <div className={common.row}>
    {!isRestoreOnly && <BackupButton />}
    <FileButton onFiles={openFiles}>{useText().backup.restore}</FileButton>
  </div>
);
