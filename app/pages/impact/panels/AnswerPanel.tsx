import { impactResults } from '../../../../src/impact/results.ts';
import { hasSolution } from '../../../../src/impact/revealed.ts';
import { impactSteps } from '../../../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../../../src/impact/verdict.ts';
import type { Step } from '../../../../src/working/tokens.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectEveryImpact, selectStory } from '../../../store/impact/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import { LiveWhenSeen } from '../../common/LiveWhenSeen.tsx';
import { ResultList } from '../../common/ResultList.tsx';
import { StepList } from '../../common/StepList.tsx';
import { BeforeAndAfter } from '../BeforeAndAfter.tsx';
import { TriedResult } from '../letters/TriedValue.tsx';
import { useImpact } from '../use-impact.ts';
import { AnswerList } from './AnswerList.tsx';

export function AnswerPanel() {
  const [impact, locale] = [useImpact(), useLocale()];
  const { text } = locale;
  const { status, problem, readings, scene, answers } = impact;
  const hasProblem = !['solved', 'inTermsOfE', 'twoAnswers'].includes(status.kind) || impact.gainsEnergy;
  // The usual results have no place for a second solution, a letter or a range.
  const isAsked = scene.find.length > 0 || status.kind === 'twoAnswers';
  const hasAnswers =
    isAsked ||
    answers.some(
      ({ ask, outcome }) => outcome.kind === 'range' || ('quantity' in ask && ask.quantity.letter),
    );

  const [steps, impacts] = [impactSteps(impact, locale), useStore(selectEveryImpact)];
  // Each impact has its figure in its first step, unless the stage is showing that very figure.
  const onStage = useStore((state) => selectStory(state).still?.index);
  function figureOf(step: Step) {
    const own =
      step.impact !== onStage &&
      steps.find((each) => each.impact === step.impact) === step &&
      impacts[step.impact ?? -1];
    return (
      own && (
        <LiveWhenSeen>
          <BeforeAndAfter impact={own} />
        </LiveWhenSeen>
      )
    );
  }
  const rest = (
    <>
      <ResultList
        results={impactResults(impact, locale)}
        after={(result, place) => (
          <TriedResult impact={impact} ids={(place ? result.beside : result)?.ids ?? []} />
        )}
      />
      {!hasProblem && impact.showsAll && problem.isWall && !readings.m1 && !impact.formulas.m1 && (
        <p className={common.note}>{text.impact.results.needsMass}</p>
      )}
    </>
  );
  return (
    <>
      {hasProblem && <Callout tone="problem">{impactVerdict(impact, locale).join(' ')}</Callout>}
      {!hasProblem && !impact.showsUnknowns && <Callout>{text.impact.hidden}</Callout>}
      {hasAnswers && <AnswerList impact={impact} />}
      {scene.find.length === 0
        ? rest
        : impact.showsUnknowns &&
          hasSolution(impact) && <Disclosure summary={text.impact.question.rest}>{rest}</Disclosure>}
      <section aria-label={text.when.derivation}>
        <StepList steps={steps} figureOf={figureOf} />
      </section>
    </>
  );
}
