import { Eye, EyeOff, Ghost, Undo2 } from 'lucide-react';
import { useId } from 'react';
import { rootPrecision } from '../../../src/explain/quantities.ts';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { localiseText, readValue } from '../../../src/language/read-number.ts';
import { systemOf } from '../../../src/language/units.ts';
import { ExactVec } from '../../../src/math/exact-vector.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { hideAgain, placeGhost, revealMove, setGuess } from '../../store/prediction.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import common from '../../ui/text.module.css';
import { TypedField } from '../../ui/TypedField.tsx';
import styles from './PredictBar.module.css';

function Answer({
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

function takeGhost(): void {
  placeGhost();
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-handle=guess]')?.focus());
}

/** Three questions for the class. Each gives way to the truth, with the guess beside it, as it is revealed. */
export function PredictBar() {
  const id = useId();
  const locale = useLocale();
  const {
    text: { predict },
    numbers,
  } = locale;
  const { scene, whether, when, where } = useRevealed();
  const { touch, t0, end } = useStore((state) => state.prediction.guess);
  const answer = (isYes: boolean) => (isYes ? predict.yes : predict.no);

  /** At each key, so that neither a clicker nor a reload can drop it. */
  function takeTime(text: string) {
    const { value, refusal } = readValue(text, {
      language: locale.language,
      dimension: 'time',
      system: systemOf(scene.values),
    });
    setGuess({ t0: value?.text });
    return refusal && refusal.kind !== 'empty' ? describeRefusal(refusal, locale) : undefined;
  }

  return (
    <section className={styles.predict} aria-label={predict.title}>
      {whether ? (
        <Answer
          question={predict.willTouch}
          truth={answer(whether.touches)}
          guess={
            touch !== undefined && `${predict.guess(answer(touch))} ${touch === whether.touches ? '✓' : '✗'}`
          }
        />
      ) : (
        <Choice
          legend={predict.willTouch}
          options={[true, false]}
          labelOf={answer}
          value={touch}
          onChange={(value) => setGuess({ touch: value })}
        />
      )}
      {when ? (
        <Answer
          question={predict.when}
          truth={when.contact ? numbers.value(when.contact.t0, rootPrecision(when)) : predict.noImpact}
          guess={t0 !== undefined && predict.guess(localiseText(t0, locale.language))}
        />
      ) : (
        <div>
          <label className={common.caption} htmlFor={id}>
            {predict.when}
          </label>
          <TypedField
            hasSignKeys
            id={id}
            label={predict.when}
            text={localiseText(t0 ?? '', locale.language)}
            onType={takeTime}
            onAccept={takeTime}
          />
        </div>
      )}
      {/* With no limit on the duration, sphere 1 ends nowhere. */}
      {!scene.exact.duration ? null : where ? (
        <Answer
          question={predict.where}
          truth={numbers.value(where.final[0])}
          guess={end && predict.guess(numbers.input(ExactVec.of(end)))}
        />
      ) : (
        <div>
          <span className={common.caption}>{predict.where}</span>
          <Button icon={Ghost} look="outlined" onClick={takeGhost}>
            {end ? predict.dragGhost : predict.placeGhost}
          </Button>
        </div>
      )}
      <div className={styles.reveal}>
        <Button icon={Undo2} label={predict.back} disabled={!whether} onClick={() => revealMove(-1)?.()} />
        <Button
          look="primary"
          icon={where ? EyeOff : Eye}
          onClick={({ detail }) => detail < 2 && (revealMove(1) ?? hideAgain)()}
        >
          {where ? predict.hideAgain : predict.reveals[when ? 2 : whether ? 1 : 0]}
        </Button>
      </div>
    </section>
  );
}
