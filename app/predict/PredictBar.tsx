import { Eye, EyeOff, Ghost, Undo2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { rootPrecision } from '../../src/explain/quantities.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { readNumber } from '../../src/language/read-number.ts';
import { Exact } from '../../src/math/exact.ts';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { exactPositionsAt } from '../../src/physics/sweep/solve-exactly.ts';
import { snapPoint } from '../../src/math/snap.ts';
import { exactOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { snapStepOf, useLocale, usePanelScene, useReveal } from '../store/selectors.ts';
import { getState, setState, useStore, type Guess } from '../store/store.ts';
import { setReveal } from '../store/teaching.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { TypedField } from '../ui/TypedField.tsx';

const setGuess = (part: Guess) => setState(({ guess }) => ({ guess: { ...guess, ...part } }));

function placeGhost(): void {
  const state = getState();
  const { centre, width } = state.camera;
  if (!state.guess.end)
    setGuess({ end: snapPoint({ x: centre.x + width / 2, y: centre.y }, snapStepOf(state)) });
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-grip=guess]')?.focus());
}

function Revealed({
  question,
  truth,
  guess,
}: Record<'question' | 'truth', string> & { readonly guess: ReactNode }) {
  return (
    <div className="revealed">
      <span className="caption">{question}</span>
      <p>
        <strong>{truth}</strong> <span className="guess">{guess}</span>
      </p>
    </div>
  );
}

/** Three questions for the class. Each gives way to the truth, with the guess beside it, as it is revealed. */
export function PredictBar() {
  const id = useId();
  const locale = useLocale();
  const {
    text: { predict },
    numbers,
  } = locale;
  const reveal = useReveal();
  const { touch, t0, end } = useStore((state) => state.guess);
  const solution = exactOf(usePanelScene());
  const { impact } = solution;
  const answer = (isYes: boolean) => (isYes ? predict.yes : predict.no);

  function acceptTime(text: string) {
    const reading = readNumber(text, { min: 0, max: 1 }, { language: locale.language, units: ['s'] });
    if (reading.refusal && reading.refusal.kind !== 'empty') return describeRefusal(reading.refusal, locale);
    setGuess({ t0: reading.value });
    return undefined;
  }

  return (
    <section className="predict" aria-label={predict.title}>
      {reveal >= REVEAL.whether ? (
        <Revealed
          question={predict.willTouch}
          truth={answer(impact !== null)}
          guess={
            touch !== undefined &&
            `${predict.guess(answer(touch))} ${touch === (impact !== null) ? '✓' : '✗'}`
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
      {reveal >= REVEAL.when ? (
        <Revealed
          question={predict.when}
          truth={impact ? numbers.value(impact.t0, rootPrecision(solution)) : predict.noImpact}
          guess={t0 !== undefined && predict.guess(numbers.input(t0))}
        />
      ) : (
        <div>
          <label className="caption" htmlFor={id}>
            {predict.when}
          </label>
          <TypedField
            id={id}
            label={predict.when}
            text={t0 === undefined ? '' : numbers.field(t0)}
            onAccept={acceptTime}
          />
        </div>
      )}
      {reveal >= REVEAL.where ? (
        <Revealed
          question={predict.where}
          truth={numbers.value(exactPositionsAt(solution, Exact.of(1))[0])}
          guess={end && predict.guess(numbers.input(ExactVec.of(end)))}
        />
      ) : (
        <div>
          <span className="caption">{predict.where}</span>
          <Button icon={Ghost} look="outlined" onClick={placeGhost}>
            {end ? predict.dragGhost : predict.placeGhost}
          </Button>
        </div>
      )}
      <div className="row pushed reveal-buttons">
        <Button
          icon={Undo2}
          label={predict.back}
          disabled={reveal === REVEAL.nothing}
          onClick={() => setReveal(reveal - 1)}
        />
        <Button
          look="primary"
          icon={reveal === REVEAL.where ? EyeOff : Eye}
          onClick={() => {
            if (reveal === REVEAL.where) setState({ guess: {} });
            setReveal(reveal === REVEAL.where ? REVEAL.nothing : reveal + 1);
          }}
        >
          {predict.reveals[reveal] ?? predict.hideAgain}
        </Button>
      </div>
    </section>
  );
}
