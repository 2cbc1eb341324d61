import type { ReactNode } from 'react';
import { selectHasBoard, selectIsPredicting } from '../../store/base-selectors.ts';
import { selectBoardRevealed, selectDisplay } from '../../store/explore/selectors.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { selectShowsControls, selectShowsMathematics } from '../../store/selectors.ts';
import { ONE_COLUMN, useMedia } from '../../ui/use-media.ts';
import { Board } from '../common/board/Board.tsx';
import { Frame } from '../common/Frame.tsx';
import { Controls } from './controls/Controls.tsx';
import { EquationStrip } from './EquationStrip.tsx';
import { ExploreTimeline } from './ExploreTimeline.tsx';
import { GivensStrip } from './GivensStrip.tsx';
import { PredictBar } from './PredictBar.tsx';
import { PrintedScene } from './PrintedScene.tsx';
import { ExploreStage } from './stage/ExploreStage.tsx';
import { GraphView } from './tabs/GraphView.tsx';
import { wholeWorking } from './tabs/index.ts';
import { Mathematics } from './tabs/Mathematics.tsx';
import { Verdict } from './Verdict.tsx';

function ExploreBoard({ className }: { readonly className?: string }) {
  const steps = wholeWorking(useStore(selectBoardRevealed), useStore(selectDisplay), useLocale());
  return <Board {...{ className, steps }} graph={<GraphView isBare />} />;
}

/** The stage with its panels. A lesson puts its `card` in place of the controls. */
export function Workspace({ card }: { readonly card?: ReactNode }) {
  const [hasBoard, isPredicting] = [useStore(selectHasBoard), useStore(selectIsPredicting)];
  const [showsControls, showsMathematics] = [useStore(selectShowsControls), useStore(selectShowsMathematics)];
  const hasStrip = useMedia(ONE_COLUMN) && showsMathematics && showsControls;
  return (
    <Frame
      verdict={<Verdict />}
      aboveStage={(hasBoard || isPredicting) && !showsControls && <GivensStrip />}
      stage={<ExploreStage />}
      belowStage={
        <>
          {hasStrip && <EquationStrip />}
          {isPredicting && <PredictBar />}
          <ExploreTimeline />
        </>
      }
      Controls={Controls}
      Mathematics={Mathematics}
      Board={ExploreBoard}
      card={card}
      printed={<PrintedScene />}
    />
  );
}
