import { LESSONS } from '../../src/teaching/lessons.ts';
import { openLessonStep } from '../store/navigation.ts';
import { useText } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';

export function LessonList() {
  const { shell, lesson, lessons, lessonSteps } = useText();
  return (
    <main className="lesson-list">
      <h2>{shell.pages.lessons}</h2>
      <p className="note">{lesson.intro}</p>
      <div className="cards">
        {LESSONS.map(({ id, minutes, steps }, index) => (
          <article key={id}>
            <p className="caption">
              {lesson.number(index + 1)} · {lesson.length(steps.length, minutes)}
            </p>
            <h3>{lessons[id].title}</h3>
            <p>{lessons[id].summary}</p>
            <Button
              look="primary"
              aria-label={`${lesson.start} – ${lessons[id].title}`}
              onClick={() => openLessonStep(index + 1, 1)}
            >
              {lesson.start}
            </Button>
            <ol>
              {steps.map((step, place) => (
                <li key={step.id}>
                  <a href={`#page=lessons&lesson=${index + 1}&step=${place + 1}`}>
                    {lessonSteps[step.id].title}
                  </a>
                </li>
              ))}
            </ol>
          </article>
        ))}
      </div>
    </main>
  );
}
