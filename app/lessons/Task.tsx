import { Lightbulb } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { withUnit } from '../../src/language/write-number.ts';
import type { Exact } from '../../src/math/exact.ts';
import { isSameScene } from '../../src/scene/scene.ts';
import { DEFAULT_VIEW } from '../../src/scene/view.ts';
import { isStepDone, type LessonStep } from '../../src/teaching/lesson.ts';
import { AnswerForm } from '../parts/AnswerForm.tsx';
import { FieldControl } from '../parts/FieldControl.tsx';
import { SubstepsControl } from '../parts/SubstepsControl.tsx';
import { useLocale } from '../store/selectors.ts';
import { useStore, type State } from '../store/store.ts';
import { showLessonAnswer } from '../store/teaching.ts';
import { Button } from '../ui/Button.tsx';

/** Which mistake describes the scene, once the user has tried something. */
function goalMistake({ task, scene, view: start }: LessonStep, { settled, view }: State): number | null {
  const isUntouched =
    isSameScene(scene, settled) && view.substeps === (start.substeps ?? DEFAULT_VIEW.substeps);
  const judgement = task.kind !== 'goal' || isUntouched ? null : task.judge(settled, view);
  return judgement === 'met' ? null : judgement;
}

/** A step's question or goal, with its hint and feedback. */
export function Task({ step }: { readonly step: LessonStep }) {
  const { text, numbers } = useLocale();
  const words = text.lessonSteps[step.id];
  const { task } = step;
  const isDone = useStore((state) => isStepDone(step, state.settled, state.view));
  const mistake = useStore((state) => goalMistake(step, state));
  const [texts, setTexts] = useState(['']);
  const [attempt, setAttempt] = useState<'right' | number | { message: string } | null>(null);
  const [showsHint, setShowsHint] = useState(false);

  const feedbackRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The control that was just used has gone; the keyboard carries on from the explanation.
    if (isDone && document.activeElement === document.body)
      feedbackRef.current?.focus({ preventScroll: true });
    if (isDone || attempt !== null || showsHint) feedbackRef.current?.scrollIntoView({ block: 'nearest' });
  }, [isDone, attempt, showsHint]);

  function answer(isRight: boolean, slip: number) {
    setAttempt(isRight ? 'right' : slip);
    if (isRight) showLessonAnswer();
  }

  function checkNumber([typed]: Exact[]) {
    if (task.kind === 'number')
      answer(
        typed?.compare(task.answer) === 0,
        task.slips.findIndex((slip) => typed?.compare(slip) === 0),
      );
  }

  const slip = mistake ?? (typeof attempt === 'number' ? attempt : null);
  const feedback =
    slip !== null
      ? (words.mistakes[slip] ?? text.lesson.notYet)
      : typeof attempt === 'object' && attempt?.message;
  const truth =
    task.kind === 'choice'
      ? words.options?.[task.answer]
      : task.kind === 'number' && withUnit(numbers.input(task.answer), task.unit ?? '');
  return (
    <>
      <p className="prompt">{words.prompt}</p>
      {step.controls.map((control) =>
        control === 'substeps' ? (
          <SubstepsControl key={control} />
        ) : (
          <FieldControl key={control} field={control} isNamedInFull />
        ),
      )}
      {!isDone && task.kind === 'choice' && (
        <div className="answers">
          {words.options?.map((option, index) => (
            <Button
              key={option}
              look="outlined"
              className={attempt === index ? 'wrong' : ''}
              onClick={() => answer(index === task.answer, index)}
            >
              {option}
            </Button>
          ))}
        </div>
      )}
      {!isDone && task.kind === 'number' && (
        <AnswerForm
          label={text.lesson.answer}
          texts={texts}
          onType={setTexts}
          units={[task.unit ?? '']}
          onAnswer={checkNumber}
          onUnreadable={(message) => setAttempt({ message })}
        />
      )}
      <div ref={feedbackRef} className="feedback" tabIndex={-1} aria-live="polite">
        {isDone && (
          <div className="callout right">
            <p>
              <strong>
                {attempt === 'right' && `✓ ${text.lesson.right} `}
                {task.kind === 'goal' && `✓ ${text.lesson.reached}`}
                {truth}
              </strong>
            </p>
            <p>{words.explanation}</p>
          </div>
        )}
        {!isDone && feedback && <p className="callout problem">{feedback}</p>}
        {!isDone && showsHint && <p className="callout">{words.hint}</p>}
      </div>
      {!isDone && (
        <div className="row">
          <Button icon={Lightbulb} aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
            {text.lesson.hint}
          </Button>
          <Button onClick={showLessonAnswer}>{text.lesson.showAnswer}</Button>
        </div>
      )}
    </>
  );
}
