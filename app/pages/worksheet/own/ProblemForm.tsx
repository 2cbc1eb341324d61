import { useId, useMemo } from 'react';
import { exerciseOf, LONGEST_WORDING, type OwnProblem } from '../../../../src/formats/own-problem.ts';
import { wordStatement } from '../../../../src/teaching/exercise-text.ts';
import { placeAlone } from '../../../../src/teaching/exercise.ts';
import { useLocale } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import styles from './Own.module.css';
import { ProblemAsks } from './ProblemAsks.tsx';
import { ProblemNumbers } from './ProblemNumbers.tsx';

interface Props {
  /** The problem before it, which it may continue. */
  readonly before?: OwnProblem;
  readonly problem: OwnProblem;
  readonly onChange: (change: Partial<OwnProblem>) => void;
}

/** What one problem asks, and in whose words. */
export function ProblemForm({ before, problem, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  const words = locale.text.ownSheets;
  const { settings, asks, wording = '', continues = false } = problem;
  const generated = useMemo(() => exerciseOf({ settings, asks }), [settings, asks]);
  const earlier = continues && before ? exerciseOf(before) : undefined;
  const { givens } = wordStatement({ ...placeAlone(generated), earlier }, locale);

  return (
    <div className={styles.stack}>
      {before && (
        <Toggle
          role="checkbox"
          label={words.continues}
          isOn={continues}
          onChange={(isOn) => onChange({ continues: isOn || undefined })}
        />
      )}
      <ProblemAsks exercise={generated} onChange={(wanted) => onChange({ asks: wanted })} />
      <Disclosure summary={words.numbers}>
        <ProblemNumbers {...{ problem, onChange }} />
      </Disclosure>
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
