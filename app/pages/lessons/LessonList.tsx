import type { MouseEvent, ReactNode } from 'react';
import { impactThumbnail } from '../../../src/figure/impact/thumbnail.ts';
import { tableThumbnail } from '../../../src/figure/table/thumbnail.ts';
import { respaced } from '../../../src/language/spacing.ts';
import type { LessonPlace } from '../../../src/scene/route.ts';
import { startOf, type LessonStep } from '../../../src/teaching/lesson.ts';
import { LESSONS } from '../../../src/teaching/lessons/index.ts';
import { useLocale } from '../../store/hooks.ts';
import { openLessonStep } from '../../store/navigation.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { Thumbnail } from '../common/Thumbnail.tsx';
import { exploreThumbnail } from '../explore/thumbnail.ts';
import styles from './LessonList.module.css';

function pictureOf(step: LessonStep | undefined): ReactNode {
  if (step?.stage?.page === 'impact') return <Thumbnail draw={impactThumbnail} of={step.stage.view.scene} />;
  if (step?.stage?.page === 'table') return <Thumbnail draw={tableThumbnail} of={step.stage.view.scene} />;
  return step && <Thumbnail draw={exploreThumbnail} of={{ ...startOf(step), reveal: null }} />;
}

const PICTURES = LESSONS.map(({ steps, picturedStep }) => pictureOf(steps[picturedStep - 1]));

/** A plain click stays in this visit; with a modifier, the link opens as any other. */
function follow(event: MouseEvent, at: LessonPlace): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openLessonStep(at);
}

export function LessonList() {
  const { text, language } = useLocale();
  return (
    <main className={styles.list}>
      <h2>{text.shell.pages.lessons}</h2>
      <p className={styles.intro}>{text.lesson.intro}</p>
      <div className={styles.cards}>
        {LESSONS.map((lesson, index) => {
          const { title, summary } = respaced(lesson[language], language);
          const [number, picture] = [index + 1, PICTURES[index]];
          const start = () => openLessonStep({ lesson: number, step: 1 });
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
              <Button look="primary" aria-label={`${text.lesson.start} – ${title}`} onClick={start}>
                {text.lesson.start}
              </Button>
              <ol>
                {lesson.steps.map((step, place) => (
                  <li key={step.id}>
                    <a
                      href={`#lesson=${number}&step=${place + 1}&lang=${language}`}
                      onClick={(event) => follow(event, { lesson: number, step: place + 1 })}
                    >
                      {respaced(step[language].title, language)}
                    </a>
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
