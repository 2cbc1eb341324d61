import { Code, Download, Link } from 'lucide-react';
import { LONGEST_POSTED_LINK } from '../../../src/formats/sheet-keys.ts';
import { useLocale } from '../../store/hooks.ts';
import { copyText } from '../../store/layout.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { isOnlyHere } from './addresses.ts';

interface Props {
  /** Null for what has no link. */
  readonly address: string | null;
  readonly embedCode?: () => string;
  readonly fileLabel: string;
  readonly onDownload: () => void;
}

/** A link, embed code and a file. The file comes first where the link is long, or would work on this computer alone. */
export function WaysToShare({ address, embedCode, fileLabel, onDownload }: Props) {
  const {
    text: { share },
    numbers,
  } = useLocale();
  const isLong = address !== null && address.length > LONGEST_POSTED_LINK;
  const isLinkBest = address !== null && !isLong && !isOnlyHere(location);
  return (
    <>
      {isLong && (
        <Callout>{share.longLink(numbers.input(address.length), numbers.input(LONGEST_POSTED_LINK))}</Callout>
      )}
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
