import type { Step } from '../../../src/working/tokens.ts';
import { useLocale } from '../../store/hooks.ts';
import { Prose } from '../../ui/Formula.tsx';
import styles from './PrintedSteps.module.css';
import { StepLines } from './StepList.tsx';

/** `room` is the column's width, in digits. */
export function PrintedSteps({ steps, room }: { readonly steps: readonly Step[]; readonly room: number }) {
  const { language } = useLocale();
  return (
    <ol className={styles.steps}>
      {steps.map((step) => (
        <li key={step.id}>
          <p>
            <b>{`${step.title} `}</b>
            <span className={styles.reason}>
              <Prose text={step.reason} language={language} />
            </span>
          </p>
          <StepLines {...{ step, language, room }} />
        </li>
      ))}
    </ol>
  );
}
