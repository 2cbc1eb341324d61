// The parts of a bar of three questions, each of which gives way to the truth as it is revealed.
import { Eye, EyeOff, Undo2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { REVEAL } from '../../../src/working/hiding.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { hideAgain, revealMove, setGuess } from '../../store/prediction.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import common from '../../ui/text.module.css';
import { TypedField } from '../../ui/TypedField.tsx';
import styles from './PredictBar.module.css';

export function RevealedAnswer({
  question,
  truth,
  guess,
}: Record<'question' | 'truth', string> & { readonly guess: string | false | undefined }) {
  return (
    <div className={styles.answer}>
      <span className={common.caption}>{question}</span>
      <p>
        <strong>{truth}</strong>
        <span>{guess ? ` ${guess}` : ''}</span>
      </p>
    </div>
  );
}

interface YesOrNoProps {
  readonly question: string;
  /** Null while it is hidden. Words, where both answers are fair. */
  readonly truth: boolean | string | null;
}

/** The first question. */
export function YesOrNo({ question, truth }: YesOrNoProps) {
  const { predict } = useText();
  const guess = useStore((state) => state.prediction.guess.touch);
  const answer = (isYes: boolean) => (isYes ? predict.yes : predict.no);
  return truth === null ? (
    <Choice
      legend={question}
      options={[true, false]}
      labelOf={answer}
      value={guess}
      onChange={(touch) => setGuess({ touch })}
    />
  ) : (
    <RevealedAnswer
      question={question}
      truth={typeof truth === 'string' ? truth : answer(truth)}
      guess={
        guess !== undefined &&
        `${predict.guess(answer(guess))} ${guess === truth || typeof truth === 'string' ? '✓' : '✗'}`
      }
    />
  );
}

interface TypedProps {
  readonly question: string;
  readonly text: string;
  /** Called at each key, so that neither a clicker nor a reload can drop the guess. Returns a refusal. */
  readonly onGuess: (text: string) => string | undefined;
}

export function TypedGuess({ question, text, onGuess }: TypedProps) {
  const id = useId();
  return (
    <div>
      <label className={common.caption} htmlFor={id}>
        {question}
      </label>
      <TypedField hasSignKeys {...{ id, text }} label={question} onType={onGuess} onAccept={onGuess} />
    </div>
  );
}

/** `reveals` names the button for each level in turn. */
export function Questions({
  reveals,
  children,
}: {
  readonly reveals: readonly string[];
  readonly children: ReactNode;
}) {
  const { predict } = useText();
  const level = useStore((state) => state.prediction.reveal) ?? REVEAL.where;
  const isWhole = level === REVEAL.where;
  return (
    <section className={styles.predict} aria-label={predict.title}>
      {children}
      <div className={styles.reveal}>
        <Button
          icon={Undo2}
          label={predict.back}
          disabled={level === REVEAL.nothing}
          onClick={() => revealMove(-1)?.()}
        />
        <Button
          look="primary"
          icon={isWhole ? EyeOff : Eye}
          onClick={({ detail }) => detail < 2 && (revealMove(1) ?? hideAgain)()}
        >
          {isWhole ? predict.hideAgain : reveals[level]}
        </Button>
      </div>
    </section>
  );
}
