import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocale, useRevealed, useStore, useText } from '../../store/hooks.ts';
import { openPage } from '../../store/navigation.ts';
import { selectDisplay, selectHasBoard, selectIsPredicting, selectRevealed } from '../../store/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { ONE_COLUMN, useMedia } from '../../ui/use-media.ts';
import { Board } from '../common/board/Board.tsx';
import { Frame } from '../common/Frame.tsx';
import { Controls } from './controls/Controls.tsx';
import { EquationStrip } from './EquationStrip.tsx';
import { Givens } from './Givens.tsx';
import { MirrorWarning } from './MirrorWarning.tsx';
import { PredictBar } from './PredictBar.tsx';
import { PrintedScene } from './PrintedScene.tsx';
import { Stage } from './stage/Stage.tsx';
import { Graph } from './tabs/Graph.tsx';
import { wholeWorking } from './tabs/index.ts';
import { Mathematics } from './tabs/Mathematics.tsx';
import { Timeline } from './Timeline.tsx';
import { Verdict } from './Verdict.tsx';

function ExploreBoard({ className }: { readonly className?: string }) {
  const steps = wholeWorking(useRevealed(), useStore(selectDisplay), useLocale());
  return <Board {...{ className, steps }} graph={<Graph isBare />} />;
}

function BackToSheet() {
  const { backToSheet } = useText().worksheet;
  return (
    <Button icon={ArrowLeft} look="outlined" label={backToSheet} onClick={() => openPage('worksheet')}>
      {backToSheet}
    </Button>
  );
}

/** The stage with its panels. A lesson puts its `card` in place of the controls. */
export function Workspace({ card }: { readonly card?: ReactNode }) {
  const isEmbedded = useStore((state) => state.layout.embedded);
  const isFromSheet = useStore((state) => state.navigation.isFromSheet);
  const [hasBoard, isPredicting] = [useStore(selectHasBoard), useStore(selectIsPredicting)];
  const showsControls = useStore((state) => state.layout.showsControls) && !isEmbedded && !card;
  const showsMathematics =
    useStore((state) => state.layout.showsMathematics && selectRevealed(state).equation !== null) &&
    !isEmbedded;
  const hasStrip = useMedia(ONE_COLUMN) && showsMathematics && showsControls;
  return (
    <Frame
      verdict={
        <>
          <Verdict />
          {isFromSheet && <BackToSheet />}
        </>
      }
      aboveStage={hasBoard && !showsControls && <Givens />}
      stage={
        <>
          <Stage />
          <MirrorWarning />
        </>
      }
      belowStage={
        <>
          {hasStrip && <EquationStrip />}
          {isPredicting && <PredictBar />}
          <Timeline />
        </>
      }
      Controls={showsControls ? Controls : null}
      Mathematics={showsMathematics ? Mathematics : null}
      Board={ExploreBoard}
      card={card}
      printed={<PrintedScene />}
    />
  );
}
