import { Lightbulb } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { FIELDS } from '../../../src/explore/fields.ts';
import { unitsOf } from '../../../src/language/units.ts';
import { withUnit } from '../../../src/language/write-number.ts';
import {
  controlsOf,
  expectedOf,
  isAtStart,
  markTask,
  measuresOf,
  mistakeIn,
  type LessonStep,
  type StepWords,
} from '../../../src/teaching/lesson.ts';
import { describeMark } from '../../../src/teaching/marker.ts';
import type { Marking } from '../../../src/teaching/marking/marking.ts';
import { withoutMarks } from '../../../src/working/inline-formulas.ts';
import { selectIsStepDone } from '../../store/base-selectors.ts';
import { selectScene } from '../../store/explore/selectors.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { keepTry, keptTry } from '../../store/lessons.ts';
import { acceptLessonAnswer, setGuess, showLessonAnswer } from '../../store/prediction.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { AnswerForm } from '../common/AnswerForm.tsx';
import { Message } from '../common/Message.tsx';
import { FieldControl } from '../explore/controls/FieldControl.tsx';
import { SubstepsControl } from '../explore/controls/SubstepsControl.tsx';
import { ExperimentControls } from './Experiment.tsx';
import styles from './Task.module.css';

/** Which mistake describes the scene, once the user has tried something. */
function goalMistake(step: LessonStep, state: State): number | null {
  const view = { scene: selectScene(state), display: state.explore.display, reveal: null };
  const isUntouched = step.task.kind !== 'goal' || isAtStart(step, view);
  const mistake = isUntouched ? -1 : mistakeIn(step, view);
  return mistake < 0 ? null : mistake;
}

const Paragraph = ({ text }: { readonly text: string }) => (
  <p>
    <Message text={text} />
  </p>
);

/** A step's question or goal, with its hint and feedback. */
export function TaskView({ step, words }: { readonly step: LessonStep; readonly words: StepWords }) {
  const locale = useLocale();
  const { text, numbers } = locale;
  const { task } = step;
  const isDone = useStore(selectIsStepDone);
  const isMoving = useStore((state) => state.editing.isMoving);
  const mistake = useStore((state) => goalMistake(step, state));
  const typed = useStore((state) => state.prediction.guess.answer ?? '');
  const wasShown = useStore((state) => state.prediction.guess.wasShown);
  const [tried, setTried] = useState(keptTry);
  const [showsHint, setShowsHint] = useState(false);
  const feedbackRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isMoving) return;
    // The control that was just used has gone; the keyboard carries on from the explanation.
    if (isDone && document.activeElement === document.body)
      feedbackRef.current?.focus({ preventScroll: true });
    if (isDone || tried !== undefined || showsHint) feedbackRef.current?.scrollIntoView({ block: 'nearest' });
  }, [isDone, isMoving, tried, showsHint]);

  function markTry(given: string): Marking<number> {
    if (task.kind === 'number' || task.kind === 'algebra')
      return markTask(step, task, given, locale.language);
    return task.kind === 'choice' && Number(given) === task.answer
      ? { kind: 'right' }
      : { kind: 'slip', slip: Number(given) };
  }

  function answer(given: string) {
    const isRight = markTry(given).kind === 'right';
    setTried(isRight ? undefined : given);
    if (isRight) acceptLessonAnswer();
    else keepTry(given);
  }

  const question = (task.kind === 'number' || task.kind === 'algebra') && expectedOf(step, task);
  const marked = tried === undefined ? undefined : markTry(tried);
  const slip = mistake ?? (marked?.kind === 'slip' ? marked.slip : marked?.kind === 'wrong' ? -1 : null);
  const remark = slip === null && marked && question && describeMark(marked, question, locale);
  const reached = wasShown ? text.lesson.oneAnswer : `✓ ${text.lesson.reached}`;
  const praise = task.kind === 'goal' ? reached : wasShown === false ? `✓ ${text.lesson.right} ` : '';
  const truth =
    task.kind === 'choice'
      ? words.options?.[task.answer]
      : task.kind === 'number'
        ? withUnit(numbers.input(task.answer), unitsOf(measuresOf(step), locale)[task.dimension ?? 'number'])
        : task.kind === 'algebra'
          ? task.answer
          : '';
  return (
    <>
      {step.experiment && (
        <div className={styles.controls}>
          <ExperimentControls experiment={step.experiment} />
        </div>
      )}
      <p className={styles.prompt}>
        <Message text={words.prompt} />
      </p>
      <div className={styles.controls}>
        {FIELDS.filter((field) => controlsOf(step).includes(field)).map((field) => (
          <FieldControl key={field} field={field} isNamedInFull />
        ))}
        {controlsOf(step).includes('substeps') && <SubstepsControl />}
      </div>
      {!isDone && task.kind === 'choice' && (
        <div className={styles.options}>
          {words.options?.map((option, index) => (
            <Button
              key={option}
              look="outlined"
              className={slip === index ? styles.wrong : undefined}
              aria-label={withoutMarks(option)}
              onClick={() => answer(String(index))}
            >
              <Message text={option} />
            </Button>
          ))}
        </div>
      )}
      {!isDone && question && (
        <AnswerForm
          label={text.lesson.answer}
          question={question}
          texts={[typed]}
          onType={([written]) => setGuess({ answer: written })}
          onCheck={() => answer(typed)}
        />
      )}
      <div ref={feedbackRef} tabIndex={-1} aria-live="polite">
        {isDone && (
          <Callout tone="right">
            <strong>
              <Message text={praise + (truth ?? '')} />
            </strong>
            <Paragraph text={words.explanation} />
          </Callout>
        )}
        {!isDone && slip !== null && (
          <Callout tone="problem">
            <Paragraph text={words.mistakes[slip] ?? text.lesson.notYet} />
          </Callout>
        )}
        {!isDone && remark && <Callout tone="problem">{remark}</Callout>}
        {!isDone && showsHint && (
          <Callout>
            <Paragraph text={words.hint} />
          </Callout>
        )}
      </div>
      {!isDone && (
        <div className={common.row}>
          <Button icon={Lightbulb} aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
            {text.lesson.hint}
          </Button>
          <Button onClick={showLessonAnswer}>{text.lesson.showAnswer}</Button>
        </div>
      )}
    </>
  );
}
