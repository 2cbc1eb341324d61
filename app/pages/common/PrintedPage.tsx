import type { ReactNode } from 'react';
import { PALETTES } from '../../../src/drawing/palette.ts';
import { respaced } from '../../../src/language/spacing.ts';
import type { Step } from '../../../src/working/tokens.ts';
import { selectLessonStep } from '../../store/base-selectors.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { selectSceneName } from '../../store/selectors.ts';
import { inksOf } from '../../ui/inks.ts';
import { Message } from './Message.tsx';
import styles from './PrintedScene.module.css';
import { PrintedSteps } from './PrintedSteps.tsx';

/** One of the two columns, in digits. */
const ROOM = 40;

interface Props {
  readonly givens?: ReactNode;
  /** The picture, and what stands beside it. */
  readonly children: ReactNode;
  readonly verdict: string;
  readonly steps: readonly Step[];
}

function LessonQuestion() {
  const [step, { language }] = [useStore(selectLessonStep), useLocale()];
  if (!step) return null;
  const { title, body, prompt, options = [] } = respaced(step[language], language);
  return (
    <div className={styles.question}>
      <h3>{title}</h3>
      {[body, prompt].map((text) => (
        <p key={text}>
          <Message text={text} />
        </p>
      ))}
      <ul>
        {options.map((option) => (
          <li key={option}>
            <Message text={option} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The givens, the figure and the whole working, dark on white in either theme. */
export function PrintedPage({ givens, children, verdict, steps }: Props) {
  return (
    <div className={styles.page} style={inksOf({ ...PALETTES.light, paper: '#fff', text: '#000' })}>
      <h2 dir="auto">{useStore(selectSceneName) || 'Sphere Collision'}</h2>
      <LessonQuestion />
      {givens}
      <div className={styles.figures}>{children}</div>
      <p className={styles.verdict}>{verdict}</p>
      <div className={styles.working}>
        <PrintedSteps steps={steps} room={ROOM} />
      </div>
    </div>
  );
}
