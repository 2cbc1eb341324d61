import { ArrowLeft, ExternalLink } from 'lucide-react';
import { MirrorWarning } from '../bounce/MirrorWarning.tsx';
import { Controls } from '../controls/Controls.tsx';
import { LessonCard } from '../lessons/LessonCard.tsx';
import { Guard } from '../parts/Guard.tsx';
import { PredictBar } from '../predict/PredictBar.tsx';
import { addressOf } from '../share/addresses.ts';
import { Stage } from '../stage/Stage.tsx';
import { openPage } from '../store/navigation.ts';
import { allowsMathematics, isInLesson, useText, useView } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Button } from '../ui/Button.tsx';
import { Mathematics } from './Mathematics.tsx';
import { PanelButton } from './PanelButton.tsx';
import { Verdict } from './Verdict.tsx';

function FullAppLink() {
  const { openFull } = useText().shell;
  const address = useStore((state) => addressOf({ ...state, scene: state.settled }, { embedded: false }));
  return (
    <a
      className="button"
      href={address}
      target="_blank"
      rel="noreferrer"
      aria-label={openFull}
      title={openFull}
    >
      <ExternalLink aria-hidden />
    </a>
  );
}

export function Workspace() {
  const { worksheet } = useText();
  const inLesson = useStore(isInLesson);
  const isEmbedded = useView('embedded');
  const hasPanelButtons = !useStore((state) => state.presenting) && !isEmbedded;
  const showsControls = useStore((state) => state.showsControls) && !isEmbedded && !inLesson;
  const hasMathematics = useStore(allowsMathematics);
  const showsMathematics = useStore((state) => state.showsMathematics) && hasMathematics;
  const isPredicting = useStore((state) => state.view.reveal !== null) && !inLesson;
  const isFromSheet = useView('onScreen') && !inLesson;
  return (
    <main className={inLesson ? 'workspace in-lesson' : 'workspace'}>
      <div className="centre">
        <div className="verdict-row">
          {hasPanelButtons && !inLesson && <PanelButton panel="showsControls" />}
          <Guard>
            <Verdict />
          </Guard>
          {isFromSheet && (
            <Button
              icon={ArrowLeft}
              look="outlined"
              className="collapsible"
              label={worksheet.backToSheet}
              onClick={() => openPage('worksheet')}
            >
              {worksheet.backToSheet}
            </Button>
          )}
          {hasPanelButtons && hasMathematics && <PanelButton panel="showsMathematics" />}
          {isEmbedded && <FullAppLink />}
        </div>
        <div className="stage-place">
          <Guard>
            <Stage />
          </Guard>
          {!showsMathematics && <MirrorWarning />}
        </div>
        {isPredicting && (
          <Guard>
            <PredictBar />
          </Guard>
        )}
        <Guard>
          <Timeline />
        </Guard>
      </div>
      {inLesson && (
        <Guard>
          <LessonCard />
        </Guard>
      )}
      {showsControls && (
        <Guard>
          <Controls />
        </Guard>
      )}
      {showsMathematics && <Mathematics />}
    </main>
  );
}
