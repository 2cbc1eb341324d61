import type { MouseEvent, ReactNode } from 'react';
import { LESSON_WORK } from '../../../src/formats/lesson-work.ts';
import { respaced } from '../../../src/language/spacing.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import type { LessonPlace } from '../../../src/route.ts';
import { startOf, type LessonStep } from '../../../src/teaching/lesson.ts';
import { allLessons } from '../../../src/teaching/lessons/index.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { selectShelf } from '../../store/kept-selectors.ts';
import { openLessonStep } from '../../store/navigation.ts';
import common from '../../ui/text.module.css';
import { useStraySecondClick } from '../../ui/use-stray-second-click.ts';
import { Thumbnail } from '../common/Thumbnail.tsx';
import { STAGE_PAGES } from '../stage-pages.ts';
import styles from './LessonList.module.css';
import { LessonStart } from './LessonStart.tsx';

function pictureOf(step: LessonStep | undefined): ReactNode {
  const start = step && startOf(step);
  return start && <Thumbnail page={STAGE_PAGES[start.page]} view={{ ...start.view, reveal: null }} />;
}

const pictures = memoiseLast(() =>
  allLessons().map(({ steps, picturedStep }) => pictureOf(steps[picturedStep - 1])),
);

/** A plain click stays in this visit; with a modifier, the link opens as any other. */
function follow(event: MouseEvent, at: LessonPlace): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openLessonStep(at);
}

export function LessonList() {
  const { text, language } = useLocale();
  const everyWork = useStore((state) => selectShelf(state, LESSON_WORK));
  return (
    <main className={styles.list} {...useStraySecondClick()}>
      <h2>{text.shell.pages.lessons}</h2>
      <p className={styles.intro}>{text.lesson.intro}</p>
      <div className={styles.cards}>
        {allLessons().map((lesson, index) => {
          const { title, summary } = respaced(lesson[language], language);
          const [number, picture] = [index + 1, pictures()[index]];
          const endings = lesson.steps.map(({ id }) => everyWork.get(String(number))?.[id]?.ending);
          const start = () =>
            openLessonStep({ lesson: number, step: Math.max(0, endings.indexOf(undefined)) + 1 });
          return (
            <article key={number}>
              {/* The Start button does the same for the keyboard. */}
              <div className={styles.picture} onClick={start}>
                {picture}
              </div>
              <p
                className={common.caption}
              >{`${text.lesson.number(number)} · ${text.lesson.length(lesson.steps.length, lesson.minutes)}`}</p>
              <h3>{title}</h3>
              <p>{summary}</p>
              <LessonStart lesson={number} title={title} everyWork={everyWork} onStart={start} />
              <ol>
                {lesson.steps.map((step, place) => (
                  <li key={step.id}>
                    <div className={styles.step}>
                      <a
                        href={`#lesson=${number}&step=${place + 1}&lang=${language}`}
                        onClick={(event) => follow(event, { lesson: number, step: place + 1 })}
                      >
                        {respaced(step[language].title, language)}
                      </a>
                      {endings[place] && (
                        <span className={styles.ending} data-ending={endings[place]}>
                          {text.lesson.endings[endings[place]]}
                        </span>
                      )}
                    </div>
                  </li>
                ))}
              </ol>
            </article>
          );
        })}
      </div>
    </main>
  );
}
