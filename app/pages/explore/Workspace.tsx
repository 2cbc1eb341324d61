import { ArrowLeft, ExternalLink, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore, useText } from '../../store/hooks.ts';
import { openPage } from '../../store/navigation.ts';
import { reset } from '../../store/scene.ts';
import { selectHasBoard, selectIsPredicting, selectRevealed } from '../../store/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { ONE_COLUMN, useIsPrinting, useMedia } from '../../ui/use-media.ts';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { addressOf } from './addresses.ts';
import { Board } from './board/Board.tsx';
import { Controls } from './controls/Controls.tsx';
import { EquationStrip } from './EquationStrip.tsx';
import { Givens } from './Givens.tsx';
import { MirrorWarning } from './MirrorWarning.tsx';
import { PredictBar } from './PredictBar.tsx';
import { PrintedScene } from './PrintedScene.tsx';
import { Stage } from './stage/Stage.tsx';
import { Mathematics } from './tabs/Mathematics.tsx';
import { Timeline } from './Timeline.tsx';
import { Verdict } from './Verdict.tsx';
import styles from './Workspace.module.css';

function EmbedTools() {
  const { shell } = useText();
  return (
    <>
      <Button icon={RotateCcw} label={shell.reset} onClick={reset} />
      <a
        className={styles.link}
        href={useStore((state) => addressOf(state))}
        target="_blank"
        rel="noreferrer"
        aria-label={shell.openFull}
        title={shell.openFull}
      >
        <ExternalLink aria-hidden />
      </a>
    </>
  );
}

const Printout = () => useIsPrinting() && <PrintedScene />;

/** The stage with its panels. A lesson puts its `card` in place of the controls. */
export function Workspace({ card }: { readonly card?: ReactNode }) {
  const { worksheet } = useText();
  const isEmbedded = useStore((state) => state.layout.embedded);
  const isFromSheet = useStore((state) => state.navigation.isFromSheet);
  const [hasBoard, isPredicting] = [useStore(selectHasBoard), useStore(selectIsPredicting)];
  const showsControls = useStore((state) => state.layout.showsControls) && !isEmbedded && !card;
  const showsMathematics =
    useStore((state) => state.layout.showsMathematics && selectRevealed(state).equation !== null) &&
    !isEmbedded;
  const hasStrip = useMedia(ONE_COLUMN) && showsMathematics && showsControls;
  return (
    <>
      <main
        className={styles.workspace}
        data-in-lesson={card ? '' : undefined}
        data-embedded={isEmbedded || undefined}
      >
        <div className={styles.centre}>
          <div className={styles.verdictRow}>
            <ErrorBoundary>
              <Verdict />
            </ErrorBoundary>
            {isFromSheet && (
              <Button
                icon={ArrowLeft}
                look="outlined"
                label={worksheet.backToSheet}
                onClick={() => openPage('worksheet')}
              >
                {worksheet.backToSheet}
              </Button>
            )}
            {isEmbedded && <EmbedTools />}
          </div>
          <ErrorBoundary>
            {hasBoard && !showsControls && <Givens />}
            <div className={styles.stagePlace}>
              <Stage />
              <MirrorWarning />
            </div>
          </ErrorBoundary>
          <ErrorBoundary>
            {hasStrip && <EquationStrip />}
            {isPredicting && <PredictBar />}
            <Timeline />
          </ErrorBoundary>
        </div>
        <ErrorBoundary>
          {card && <div className={styles.card}>{card}</div>}
          {showsControls && <Controls className={styles.controls} />}
        </ErrorBoundary>
        <ErrorBoundary>
          {showsMathematics &&
            (hasBoard ? <Board className={styles.board} /> : <Mathematics className={styles.mathematics} />)}
        </ErrorBoundary>
      </main>
      <Printout />
    </>
  );
}
