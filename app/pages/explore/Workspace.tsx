import type { ReactNode } from 'react';
import { traitsOf } from '../../../src/explore/display.ts';
import { triangleShown } from '../../../src/explore/figure/triangle-figure.ts';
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
import { TriangleView } from './tabs/TriangleView.tsx';
import { Verdict } from './Verdict.tsx';

function ExploreBoard({ className }: { readonly className?: string }) {
  const [revealed, display] = [useStore(selectBoardRevealed), useStore(selectDisplay)];
  const steps = wholeWorking(revealed, display, useLocale());
  // The working refers to the triangle from its first line.
  const hasBegun = useStore((state) => state.presentation.lines > 0);
  const triangle = hasBegun && !traitsOf(display.tab).ignoresBounce && triangleShown(revealed, display);
  return (
    <Board
      {...{ className, steps }}
      graph={triangle ? <TriangleView scene={triangle} /> : <GraphView isBare />}
    />
  );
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
