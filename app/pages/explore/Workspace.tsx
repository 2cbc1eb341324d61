import type { ReactNode } from 'react';
import { useLocale, useStore } from '../../store/hooks.ts';
import { selectBoardRevealed } from '../../store/presentation.ts';
import {
  selectDisplay,
  selectHasBoard,
  selectIsPredicting,
  selectShowsControls,
  selectShowsMathematics,
} from '../../store/selectors.ts';
import { ONE_COLUMN, useMedia } from '../../ui/use-media.ts';
import { Board } from '../common/board/Board.tsx';
import { Frame } from '../common/Frame.tsx';
import { Controls } from './controls/Controls.tsx';
import { EquationStrip } from './EquationStrip.tsx';
import { Givens } from './Givens.tsx';
import { PredictBar } from './PredictBar.tsx';
import { PrintedScene } from './PrintedScene.tsx';
import { ExploreStage } from './stage/ExploreStage.tsx';
import { Graph } from './tabs/Graph.tsx';
import { wholeWorking } from './tabs/index.ts';
import { Mathematics } from './tabs/Mathematics.tsx';
import { Timeline } from './Timeline.tsx';
import { Verdict } from './Verdict.tsx';

function ExploreBoard({ className }: { readonly className?: string }) {
  const steps = wholeWorking(useStore(selectBoardRevealed), useStore(selectDisplay), useLocale());
  return <Board {...{ className, steps }} graph={<Graph isBare />} />;
}

/** The stage with its panels. A lesson puts its `card` in place of the controls. */
export function Workspace({ card }: { readonly card?: ReactNode }) {
  const [hasBoard, isPredicting] = [useStore(selectHasBoard), useStore(selectIsPredicting)];
  const [showsControls, showsMathematics] = [useStore(selectShowsControls), useStore(selectShowsMathematics)];
  const hasStrip = useMedia(ONE_COLUMN) && showsMathematics && showsControls;
  return (
    <Frame
      verdict={<Verdict />}
      aboveStage={(hasBoard || isPredicting) && !showsControls && <Givens />}
      stage={<ExploreStage />}
      belowStage={
        <>
          {hasStrip && <EquationStrip />}
          {isPredicting && <PredictBar />}
          <Timeline />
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
