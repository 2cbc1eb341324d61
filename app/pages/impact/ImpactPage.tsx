import { Fragment, type ReactNode } from 'react';
import { drawDiagram } from '../../../src/impact/figure/whole-diagram.ts';
import { impactResults } from '../../../src/impact/results.ts';
import { impactSteps } from '../../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../../src/impact/verdict.ts';
import { IMPACT_TIME } from '../../../src/impact/view.ts';
import { selectIsPredicting, selectLessonStep } from '../../store/base-selectors.ts';
import { setSwitch } from '../../store/explore/display.ts';
import { useLocale, useStore, useText } from '../../store/hooks.ts';
import { selectEveryImpact, selectImpact } from '../../store/impact/selectors.ts';
import { selectLocale, selectShowsControls, selectTimeAsNumber } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Board } from '../common/board/Board.tsx';
import { Frame } from '../common/Frame.tsx';
import { Playback } from '../common/Playback.tsx';
import { PrintedPage } from '../common/PrintedPage.tsx';
import { ResultList } from '../common/ResultList.tsx';
import { useAtRest } from '../common/use-at-rest.ts';
import { Announcer, VerdictSentence } from '../common/VerdictSentence.tsx';
import { ExperimentTrials } from '../lessons/Experiment.tsx';
import { ChainBar } from './ChainBar.tsx';
import { Diagram } from './Diagram.tsx';
import { impactGraphFigure, wholeImpactWorking } from './exports.ts';
import { GivensPanel } from './givens/GivensPanel.tsx';
import { ImpactQuestions } from './ImpactQuestions.tsx';
import { AnswerList } from './panels/AnswerList.tsx';
import { ImpactPanels } from './panels/ImpactPanels.tsx';
import { QuestionWords } from './question/QuestionWords.tsx';
import { useImpact } from './use-impact.ts';

function ImpactVerdict() {
  const [impact, locale] = [useImpact(), useLocale()];
  const [lead, reason] = impactVerdict(impact, locale);
  return (
    <>
      <VerdictSentence lead={lead} reason={reason && ` ${reason}`} data-status={impact.status.kind} />
      <Announcer sentence={impactVerdict(useAtRest(selectImpact), locale).join(' ')} />
    </>
  );
}

/** The page has no distances, and so no times: only before and after. */
function momentOf(state: State): string {
  const t = selectTimeAsNumber(state);
  return selectLocale(state).text.impact.diagram.moments[
    t < IMPACT_TIME ? 'before' : t > IMPACT_TIME ? 'after' : 'at'
  ];
}

function PauseSwitch() {
  const isOn = useStore((state) => state.explore.display.pauseAtImpact);
  return (
    <Toggle
      label={useText().switches.pauseAtImpact}
      isOn={isOn}
      onChange={(is) => setSwitch('pauseAtImpact', is)}
    />
  );
}

const ImpactBoard = ({ className }: { readonly className?: string }) => (
  <Board className={className} steps={impactSteps(useImpact(), useLocale())} />
);

function PrintedImpact() {
  const [state, impact, locale] = [useStore((whole) => whole), useImpact(), useLocale()];
  const graph = impactGraphFigure(state, { width: 460, height: 300, textSize: 13 });
  return (
    <PrintedPage
      givens={<QuestionWords />}
      verdict={impactVerdict(impact, locale).join(' ')}
      steps={wholeImpactWorking(state)}
    >
      {selectEveryImpact(state).map((each, place, all) => (
        <Fragment key={place}>
          <SvgFigure
            figure={drawDiagram(each, { width: 460, height: 400, textSize: 13 }, locale)}
            label={locale.text.impact.diagram.title}
          />
          <div>
            {all.length > 1 && <h3>{locale.text.impact.chain.impact(place + 1)}</h3>}
            <ResultList results={impactResults(each, locale)} />
          </div>
        </Fragment>
      ))}
      {graph && <SvgFigure figure={graph} label={locale.text.impact.panels.graphs} />}
      {(impact.scene.find.length > 0 || impact.status.kind === 'twoAnswers') && (
        <AnswerList impact={impact} />
      )}
    </PrintedPage>
  );
}

export function ImpactPage({ card }: { readonly card?: ReactNode }) {
  const [isPredicting, showsControls, text] = [
    useStore(selectIsPredicting),
    useStore(selectShowsControls),
    useText(),
  ];
  return (
    <Frame
      verdict={<ImpactVerdict />}
      aboveStage={
        <>
          {!showsControls && <QuestionWords />}
          <ChainBar />
        </>
      }
      stage={<Diagram />}
      belowStage={
        <>
          {isPredicting && <ImpactQuestions />}
          <Playback clockOf={momentOf} mark={text.stage.labels.impact}>
            <PauseSwitch />
          </Playback>
        </>
      }
      Controls={GivensPanel}
      Mathematics={useStore(selectLessonStep)?.experiment ? ExperimentTrials : ImpactPanels}
      card={card}
      Board={ImpactBoard}
      printed={<PrintedImpact />}
      isTall={useStore((state) => selectImpact(state).problem.isOblique) || isPredicting}
    />
  );
}
