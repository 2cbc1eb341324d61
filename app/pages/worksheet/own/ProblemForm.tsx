import { useId, useMemo, useState } from 'react';
import { exerciseOf, LONGEST_WORDING, type OwnProblem } from '../../../../src/formats/own-problem.ts';
import { askWords, wordStatement } from '../../../../src/teaching/exercise-text.ts';
import { knownAsks, offeredQuestions } from '../../../../src/teaching/questions.ts';
import { useLocale } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import styles from './Own.module.css';

/** They can follow "What happens?" even for a miss, so that the statement does not give the outcome away. */
const IF_IMPACT = ['t0', 'p1'];

interface Props {
  readonly problem: OwnProblem;
  readonly onChange: (change: Partial<OwnProblem>) => void;
}

/** What one problem asks, and in whose words. */
export function ProblemForm({ problem, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  const { ownSheets: words, exercises } = locale.text;
  const { settings, asks, wording = '' } = problem;
  const generated = useMemo(() => exerciseOf({ settings, asks }), [settings, asks]);
  const [known, offered] = useMemo(
    () => [knownAsks(generated), offeredQuestions(generated).map((question) => question.id)],
    [generated],
  );
  const shown = known.filter(
    (ask) => offered.includes(ask) || (asks.includes('outcome') && IF_IMPACT.includes(ask)),
  );
  const [wantedNone, setWantedNone] = useState(false);
  const { givens } = wordStatement(generated, locale);

  function tick(ask: string, isOn: boolean) {
    const wanted = known.filter((other) => (other === ask ? isOn : asks.includes(other)));
    const isNone = !wanted.some((other) => offered.includes(other));
    setWantedNone(isNone);
    if (!isNone) onChange({ asks: wanted });
  }

  return (
    <div className={styles.stack}>
      <div role="group" aria-labelledby={`${id}-asks`}>
        <span className={common.caption} id={`${id}-asks`}>
          {words.asks}
        </span>
        <div className={styles.asks}>
          {shown.map((ask) => {
            const { label } = askWords(generated, ask, locale);
            return (
              <Toggle
                key={ask}
                role="checkbox"
                label={offered.includes(ask) ? label : exercises.ifImpact(label)}
                isOn={asks.includes(ask)}
                onChange={(isOn) => tick(ask, isOn)}
              />
            );
          })}
        </div>
        {wantedNone && (
          <Callout tone="problem" role="alert">
            {words.needsAsk}
          </Callout>
        )}
      </div>
      <div>
        <label className={common.caption} htmlFor={id}>
          {words.wording}
        </label>
        <textarea
          id={id}
          className={styles.wording}
          rows={3}
          dir="auto"
          maxLength={LONGEST_WORDING}
          aria-describedby={`${id}-note`}
          placeholder={givens}
          value={wording}
          onChange={({ target }) => onChange({ wording: target.value })}
        />
        <p className={common.note} id={`${id}-note`}>
          {words.wordingNote(LONGEST_WORDING)}
        </p>
        <Button
          look="outlined"
          disabled={wording !== '' || givens.length > LONGEST_WORDING}
          onClick={() => onChange({ wording: givens })}
        >
          {words.copyStatement}
        </Button>
      </div>
    </div>
  );
}
