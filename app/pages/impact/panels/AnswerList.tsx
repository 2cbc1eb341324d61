import { group } from 'd3-array';
import { impactAnswers } from '../../../../src/impact/answers.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { useLocale } from '../../../store/hooks.ts';
import { Formula } from '../../../ui/Formula.tsx';
import common from '../../../ui/text.module.css';
import { TriedAnswer } from '../letters/TriedValue.tsx';
import styles from './ImpactPanels.module.css';

/** What was asked, for each solution. */
export function AnswerList({ impact }: { readonly impact: RevealedImpact }) {
  const locale = useLocale();
  const words = locale.text.impact.question;
  const solutions = [
    ...group(
      impactAnswers(impact, locale).map((answer, at) => ({ ...answer, at })),
      ({ solution }) => solution,
    ).values(),
  ];
  const hasSeveral = solutions.filter(([first]) => !first?.isSpecial).length > 1;
  if (solutions.length === 0) return null;
  return (
    <section className={styles.answers} aria-label={words.answers}>
      {solutions.map((answers, place) => (
        <div key={place}>
          {(answers[0]?.isSpecial || hasSeveral) && (
            <h2 className={common.caption}>
              {answers[0]?.isSpecial ? words.special : words.solution(place + 1)}
            </h2>
          )}
          <dl>
            {answers.map(({ id, label, row, unit, proviso, data, at }, index) => (
              <div key={index}>
                <dt>{label}</dt>
                <dd
                  data-asked={impact.scene.find.length > 0 ? id : undefined}
                  data-value={data.value}
                  data-formula={data.formula}
                  data-range={data.range}
                  data-word={data.word}
                >
                  <Formula {...{ row, unit }} language={locale.language} room={34} />
                  {proviso && <p>{proviso}</p>}
                  <TriedAnswer impact={impact} place={at} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
