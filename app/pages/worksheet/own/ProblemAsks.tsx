import { useId, useMemo, useState } from 'react';
import { askWords, labelOf } from '../../../../src/teaching/exercise-text.ts';
import { askingFor, type Exercise } from '../../../../src/teaching/exercise.ts';
import { knownAsks, questionFor } from '../../../../src/teaching/questions.ts';
import { asShowThat, questionIdOf } from '../../../../src/working/question.ts';
import { useLocale, useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import common from '../../../ui/text.module.css';
import styles from './Own.module.css';

/** They can follow "What happens?" even for a miss, so that the statement does not give the outcome away. */
const IF_IMPACT = ['t0', 'p1'];

interface Props {
  readonly exercise: Exercise;
  readonly onChange: (asks: string[]) => void;
}

/** The parts of one problem: what each asks, and whether it is to be found or shown. */
export function ProblemAsks({ exercise, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  const { ownSheets: words, exercises } = locale.text;
  const { asks } = exercise;
  const [problem, setProblem] = useState('');
  // One that is unticked keeps its row, so that it can be ticked again.
  const [known, setKnown] = useState(() => [...new Set([...knownAsks(exercise), ...asks.map(questionIdOf)])]);
  const questions = useMemo(
    () =>
      new Map(
        [...known, ...exercise.asks.map(questionIdOf)].map((each) => [each, questionFor(exercise, each)]),
      ),
    [known, exercise],
  );
  const more =
    askingFor(exercise)
      .moreAsks?.(exercise, locale)
      .filter((each) => !questions.has(each.id)) ?? [];

  function tick(wanted: string, isOn: boolean) {
    const next = asks.findIndex((ask) => known.indexOf(questionIdOf(ask)) > known.indexOf(wanted));
    const changed = isOn
      ? asks.toSpliced(next < 0 ? asks.length : next, 0, wanted)
      : asks.filter((ask) => questionIdOf(ask) !== wanted);
    const isNone = !changed.some((ask) => questions.get(questionIdOf(ask)));
    setProblem(isNone ? words.needsAsk : '');
    if (!isNone) onChange(changed);
  }

  function add(wanted: string) {
    const hasAnswer = questionFor(exercise, wanted);
    setProblem(hasAnswer ? '' : words.noAnswer);
    if (!hasAnswer) return;
    setKnown([...known, wanted]);
    onChange([...asks, wanted]);
  }

  return (
    <div role="group" aria-labelledby={id}>
      <span className={common.caption} id={id}>
        {words.asks}
      </span>
      <div className={styles.asks}>
        {[...questions].map(([each, question]) => {
          if (!question && !(asks.includes('outcome') && IF_IMPACT.includes(each))) return null;
          const label = question
            ? labelOf(exercise, question, locale)
            : exercises.ifImpact(askWords(exercise, each, locale).label);
          const place = asks.findIndex((ask) => questionIdOf(ask) === each);
          const isShown = asks.includes(asShowThat(each));
          return (
            <div key={each} className={styles.ask}>
              <Toggle role="checkbox" label={label} isOn={place >= 0} onChange={(isOn) => tick(each, isOn)} />
              {place >= 0 && question && (
                <select
                  aria-label={words.howAsked(place + 1)}
                  value={Number(isShown)}
                  onChange={() => onChange(asks.with(place, isShown ? each : asShowThat(each)))}
                >
                  <option value={0}>{words.find}</option>
                  <option value={1}>{words.showThat}</option>
                </select>
              )}
            </div>
          );
        })}
      </div>
      {more.length > 0 && <MoreAsks more={more} onAdd={add} />}
      {problem && (
        <Callout tone="problem" role="alert">
          {problem}
        </Callout>
      )}
    </div>
  );
}

/** With a button of its own, since a keyboard passes through every option on its way to one. */
function MoreAsks({
  more,
  onAdd,
}: {
  readonly more: readonly { id: string; label: string }[];
  readonly onAdd: (id: string) => void;
}) {
  const words = useText().ownSheets;
  const [chosen, setChosen] = useState('');
  const value = more.some(({ id }) => id === chosen) ? chosen : '';
  return (
    <div className={styles.ask}>
      <select aria-label={words.askMore} value={value} onChange={({ target }) => setChosen(target.value)}>
        <option value="">{`${words.askMore}…`}</option>
        {more.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      {value && (
        <Button look="outlined" onClick={() => onAdd(value)}>
          {words.askIt}
        </Button>
      )}
    </div>
  );
}
