import { Copy } from 'lucide-react';
import { useEffect } from 'react';
import { addressOf } from '../../pages/common/addresses.ts';
import { selectStagePage } from '../../pages/stage-pages.ts';
import { selectHasStage } from '../../store/base-selectors.ts';
import { getState, useStore, useText } from '../../store/hooks.ts';
import { copyText } from '../../store/layout.ts';
import { currentSceneNamed, refreshSavedScenes } from '../../store/saved-scenes.ts';
import { selectSceneName } from '../../store/selectors.ts';
import { selectSheet } from '../../store/sheet-selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { downloadScenes } from '../download-scenes.ts';
import { isOnlyHere, writeEmbedCode } from './addresses.ts';
import { downloadPicture } from './pictures.ts';
import { ShareFrame } from './ShareFrame.tsx';
import { SheetShareDialog } from './SheetShareDialog.tsx';
import { WaysToShare } from './WaysToShare.tsx';

function Pictures() {
  const { share } = useText();
  const hasGraph = useStore((state) => selectStagePage(state).hasGraph(state));
  const hasWorking = useStore((state) => selectStagePage(state).hasWorking(state));
  return (
    <div>
      <h3>{share.pictures}</h3>
      <div className={common.row}>
        {(['stage', 'graph'] as const).flatMap((picture) =>
          (['svg', 'png'] as const).map((format) => (
            <Button
              key={picture + format}
              look="outlined"
              disabled={picture === 'graph' && !hasGraph}
              onClick={() => void downloadPicture(picture, format)}
            >
              {`${share.pictureNames[picture]} ${format.toUpperCase()}`}
            </Button>
          )),
        )}
        <Button
          icon={Copy}
          look="outlined"
          disabled={!hasWorking}
          onClick={() => void copyText(selectStagePage(getState()).workingAsLatex(getState()))}
        >
          {share.copyLatex}
        </Button>
      </div>
    </div>
  );
}

function LinkAndFile({ address, isLocal }: { readonly address: string; readonly isLocal: boolean }) {
  const { share, savedScenes } = useText();
  const name = useStore(selectSceneName) || savedScenes.untitled(1);
  // After a reload, the scene's name has yet to be read.
  useEffect(() => void refreshSavedScenes(), []);
  return (
    <div>
      {isLocal && <Callout>{share.localOnly}</Callout>}
      <WaysToShare
        address={address}
        embedCode={() => writeEmbedCode(getState())}
        fileLabel={share.sceneFile}
        onDownload={() => downloadScenes([currentSceneNamed(name)], name)}
      />
    </div>
  );
}

export function ShareDialog() {
  const address = useStore((state) => addressOf(state));
  const hasStage = useStore(selectHasStage);
  const sheet = useStore(selectSheet);
  if (sheet) return <SheetShareDialog sheet={sheet} />;
  return (
    <ShareFrame address={address}>
      <LinkAndFile address={address} isLocal={isOnlyHere(location)} />
      {hasStage && <Pictures />}
    </ShareFrame>
  );
}
