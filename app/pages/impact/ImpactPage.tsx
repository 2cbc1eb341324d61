import { Fragment, type ReactNode } from 'react';
import { drawDiagram } from '../../../src/impact/figure/whole-diagram.ts';
import { describeMoment } from '../../../src/impact/motion/story-view.ts';
import { impactResults } from '../../../src/impact/results.ts';
import { storySteps } from '../../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../../src/impact/verdict.ts';
import { selectHasBoard, selectIsPredicting, selectLessonStep } from '../../store/base-selectors.ts';
import { setSwitch } from '../../store/explore/display.ts';
import { useLocale, useStore, useText } from '../../store/hooks.ts';
import {
  selectEveryImpact,
  selectImpact,
  selectStory,
  selectStoryTime,
  selectTried,
} from '../../store/impact/selectors.ts';
import { selectLocale, selectShowsControls, selectShowsMathematics } from '../../store/selectors.ts';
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
import { BeforeAndAfter } from './BeforeAndAfter.tsx';
import { ChainBar } from './ChainBar.tsx';
import { impactGraphFigure, storyFigure, wholeImpactWorking } from './exports.ts';
import { GivensPanel } from './givens/GivensPanel.tsx';
import { LetterSliders } from './letters/LetterSliders.tsx';
import { AnswerList } from './panels/AnswerList.tsx';
import { ImpactPanels } from './panels/ImpactPanels.tsx';
import { ImpactQuestions } from './predict/ImpactQuestions.tsx';
import { QuestionWords } from './question/QuestionWords.tsx';
import { StoryStage } from './stage/StoryStage.tsx';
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

const momentOf = (state: State) =>
  describeMoment(selectStory(state), selectStoryTime(state), selectLocale(state));

function laterMeeting(state: State): string {
  const { meeting, end } = selectStory(state).motion;
  return meeting && meeting.time > end && selectStoryTime(state) === end
    ? selectLocale(state).text.impact.story.moments.later
    : '';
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

/** The stage shows only the angles that are given, so the board has an oblique impact's figure. */
function ImpactBoard({ className }: { readonly className?: string }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const isPredicting = useStore(selectIsPredicting);
  const isOnStage = useStore((state) => !!selectStory(state).still);
  const figure = impact.problem.isOblique && !isOnStage && <BeforeAndAfter impact={impact} isOnBoard />;
  return (
    <Board
      className={className}
      steps={storySteps(impact, locale)}
      graph={figure}
      opening={isPredicting && <ImpactQuestions />}
    />
  );
}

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
            figure={drawDiagram(each, { width: 460, textSize: 13 }, locale)}
            label={locale.text.impact.diagram.title}
          />
          <div>
            {all.length > 1 && <h3>{locale.text.impact.chain.impact(place + 1)}</h3>}
            <ResultList results={impactResults(each, locale)} />
          </div>
        </Fragment>
      ))}
      {!selectStory(state).still && (
        <SvgFigure
          figure={storyFigure(state, { width: 460, height: 340, textSize: 13 })}
          label={locale.text.stage.title}
        />
      )}
      {graph && <SvgFigure figure={graph} label={locale.text.impact.panels.graphs} />}
      {(impact.scene.find.length > 0 || impact.status.kind === 'twoAnswers') && (
        <AnswerList impact={impact} />
      )}
    </PrintedPage>
  );
}

export function ImpactPage({ card }: { readonly card?: ReactNode }) {
  const isStill = useStore((state) => !!selectStory(state).still);
  const hasBoard = useStore((state) => selectHasBoard(state) && selectShowsMathematics(state));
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
          {(showsControls || !hasBoard) && <ChainBar />}
        </>
      }
      stage={<StoryStage />}
      belowStage={
        <>
          {isPredicting && !hasBoard && <ImpactQuestions />}
          <LetterSliders />
          {!isStill && (
            <Playback clockOf={momentOf} detailOf={laterMeeting} mark={text.stage.labels.impact}>
              <PauseSwitch />
            </Playback>
          )}
        </>
      }
      Controls={GivensPanel}
      Mathematics={useStore(selectLessonStep)?.experiment ? ExperimentTrials : ImpactPanels}
      card={card}
      Board={ImpactBoard}
      printed={<PrintedImpact />}
      isTall={
        useStore((state) => selectImpact(state).problem.isOblique || selectTried(state).letters.length > 0) ||
        isPredicting ||
        isStill
      }
    />
  );
}
