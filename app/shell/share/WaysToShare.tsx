import { Code, Download, Link } from 'lucide-react';
import { useText } from '../../store/hooks.ts';
import { copyText } from '../../store/layout.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { isOnlyHere } from './addresses.ts';

interface Props {
  /** Null for what has no link. */
  readonly address: string | null;
  readonly embedCode?: () => string;
  readonly fileLabel: string;
  readonly onDownload: () => void;
}

/** A link, embed code and a file. The file comes first where the link would work on this computer alone. */
export function WaysToShare({ address, embedCode, fileLabel, onDownload }: Props) {
  const { share } = useText();
  const isLinkBest = address !== null && !isOnlyHere(location);
  return (
    <>
      {address && (
        <input
          type="text"
          readOnly
          aria-label={share.link}
          value={address}
          onFocus={({ target }) => target.select()}
        />
      )}
      <div className={common.row}>
        {address && (
          <Button
            icon={Link}
            look={isLinkBest ? 'primary' : 'outlined'}
            data-first-focus
            onClick={() => void copyText(address)}
          >
            {share.copyLink}
          </Button>
        )}
        {address && embedCode && (
          <Button icon={Code} look="outlined" onClick={() => void copyText(embedCode())}>
            {share.copyEmbed}
          </Button>
        )}
        <Button icon={Download} look={isLinkBest ? 'outlined' : 'primary'} onClick={onDownload}>
          {fileLabel}
        </Button>
      </div>
    </>
  );
}
