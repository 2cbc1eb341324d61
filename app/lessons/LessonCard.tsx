import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { isStepDone } from '../../src/teaching/lesson.ts';
import { LESSONS } from '../../src/teaching/lessons.ts';
import { openLessonStep, openPage } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Task } from './Task.tsx';

export function LessonCard() {
  const text = useText();
  const [number, place] = [useView('lesson') ?? 1, useView('step')];
  const lesson = LESSONS[number - 1];
  const step = lesson?.steps[place - 1];
  const isDone = useStore((state) => step !== undefined && isStepDone(step, state.settled, state.view));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone the page scrolls: start each step with the card just under the stage.
    scrollTo(0, heading.current?.closest('main')?.offsetTop ?? 0);
  }, [step]);
  if (!lesson || !step) return null;

  const words = text.lessonSteps[step.id];
  const isLast = place === lesson.steps.length;
  return (
    <aside className="lesson" aria-label={text.lesson.number(number)}>
      <div className="lesson-head">
        <p className="caption">
          {text.lessons[lesson.id].title}
          <br />
          {text.lesson.progress(place, lesson.steps.length)}
        </p>
        <Button icon={X} label={text.lesson.leave} onClick={() => openPage('explore')} />
      </div>
      <progress value={place} max={lesson.steps.length} aria-hidden />
      <div className="lesson-body" key={step.id}>
        <h2 ref={heading} tabIndex={-1}>
          {words.title}
        </h2>
        <p>{words.body}</p>
        <Task step={step} />
      </div>
      <div className="row lesson-foot">
        <Button icon={ChevronLeft} disabled={place === 1} onClick={() => openLessonStep(number, place - 1)}>
          {text.presenting.previous}
        </Button>
        <Button
          icon={ChevronRight}
          className="pushed forward"
          look={isDone ? 'primary' : 'outlined'}
          onClick={() => openLessonStep(number, place + 1)}
        >
          {isLast ? text.lesson.finish : text.presenting.next}
        </Button>
      </div>
    </aside>
  );
}
