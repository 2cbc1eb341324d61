import { ChevronLeft, ChevronRight, RotateCcw, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { LESSON_WORK } from '../../../src/formats/lesson-work.ts';
import { respaced } from '../../../src/language/spacing.ts';
import type { LessonPlace } from '../../../src/route.ts';
import { allLessons, stepAt } from '../../../src/teaching/lessons/index.ts';
import { selectIsStepDone } from '../../store/base-selectors.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { selectIsUnsaved, selectKept } from '../../store/kept-selectors.ts';
import { switchLessonWork } from '../../store/lessons.ts';
import { openLessonStep, openPage } from '../../store/navigation.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { Message } from '../common/Message.tsx';
import styles from './LessonCard.module.css';
import { TaskView } from './TaskView.tsx';

export function LessonCard({ at }: { readonly at: LessonPlace }) {
  const { text, language } = useLocale();
  const [lesson, step] = [allLessons()[at.lesson - 1], stepAt(at)];
  const words = step && respaced(step[language], language);
  const isDone = useStore(selectIsStepDone);
  const work = useStore(
    (state) => !state.presentation.isOn && selectKept(state, LESSON_WORK, String(at.lesson)),
  );
  const isUnsaved = useStore((state) => selectIsUnsaved(state, LESSON_WORK, String(at.lesson)));
  const [restarts, setRestarts] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone the page scrolls: start each step with the card just under the stage.
    scrollTo(0, heading.current?.closest('main')?.offsetTop ?? 0);
  }, [step, restarts]);
  if (!lesson || !step || !words) return null;

  const move = (by: number) => openLessonStep({ ...at, step: at.step + by });

  function startAfresh() {
    switchLessonWork(at.lesson);
    openLessonStep({ ...at, step: 1 });
    setRestarts(restarts + 1);
  }

  return (
    <aside className={styles.lesson} aria-label={text.lesson.number(at.lesson)} data-leads-stage>
      <div className={styles.head}>
        <p>
          <span className={common.caption}>{respaced(lesson[language].title, language)}</span>
          <span className={common.caption}>{text.lesson.progress(at.step, lesson.steps.length)}</span>
        </p>
        {work && <Button icon={RotateCcw} label={text.lesson.startAfresh} onClick={startAfresh} />}
        <Button icon={X} label={text.lesson.leave} onClick={() => openPage('explore')} />
      </div>
      <progress value={at.step} max={lesson.steps.length} aria-hidden />
      <div className={styles.body} key={`${step.id} ${restarts}`}>
        <h2 ref={heading} tabIndex={-1}>
          {words.title}
        </h2>
        <p>
          <Message text={words.body} />
        </p>
        <TaskView step={step} words={words} />
      </div>
      {isUnsaved && (
        <Callout tone="problem" role="alert">
          {text.lesson.unsaved}
        </Callout>
      )}
      <div className={styles.foot}>
        <Button icon={ChevronLeft} disabled={at.step === 1} onClick={() => move(-1)}>
          {text.presenting.previous}
        </Button>
        <Button
          icon={ChevronRight}
          isIconLast
          look={isDone ? 'primary' : 'outlined'}
          onClick={({ detail }) => detail < 2 && move(1)}
        >
          {at.step === lesson.steps.length ? text.lesson.finish : text.presenting.next}
        </Button>
      </div>
    </aside>
  );
}
