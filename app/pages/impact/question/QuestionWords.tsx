import { stateQuestion } from '../../../../src/impact/statement.ts';
import { useLocale } from '../../../store/hooks.ts';
import { useImpact } from '../use-impact.ts';
import styles from './Question.module.css';

/** What the diagram does not show of the question, where there is no panel: on the board, in an embed and on paper. */
export function QuestionWords() {
  const impact = useImpact();
  // Until something is answered, the headline says what to find.
  const sentences = stateQuestion(
    impact,
    useLocale(),
    impact.answers.length > 0 || !['solved', 'inTermsOfE'].includes(impact.status.kind),
  );
  return sentences.length > 0 && <p className={styles.statement}>{sentences.join(' ')}</p>;
}
