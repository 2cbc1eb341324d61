import { Ghost } from 'lucide-react';
import { lacksRange } from '../../../src/explore/position.ts';
import { rootPrecision } from '../../../src/explore/steps/symbols.ts';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { readAnswer } from '../../../src/language/read-answer.ts';
import { systemOf } from '../../../src/language/units.ts';
import { ExactVec } from '../../../src/math/exact-vector.ts';
import { describeGuess } from '../../../src/teaching/marker.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { placeGhost, setGuess } from '../../store/prediction.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { Questions, RevealedAnswer, TypedGuess, YesOrNo } from '../common/Prediction.tsx';

function takeGhost(): void {
  placeGhost();
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-handle=guess]')?.focus());
}

/** Three questions for the class. Each gives way to the truth, with the guess beside it, as it is revealed. */
export function PredictBar() {
  const locale = useLocale();
  const {
    text: { predict },
    numbers,
  } = locale;
  const { scene, whether, when, where } = useRevealed();
  const { t0, end } = useStore((state) => state.prediction.guess);

  const asked = { dimension: 'time', system: systemOf(scene.values) } as const;

  function takeTime(text: string) {
    const { refusal } = readAnswer([text], { ...asked, language: locale.language });
    setGuess({ t0: refusal ? undefined : text.trim() });
    return refusal && refusal.kind !== 'empty' ? describeRefusal(refusal, locale) : undefined;
  }

  if (lacksRange(scene.values))
    return <Questions reveals={predict.reveals.map(() => locale.text.navigation.reveal)}>{null}</Questions>;
  return (
    <Questions reveals={predict.reveals}>
      <YesOrNo
        question={predict.willTouch}
        truth={whether && (whether.touches || (whether.startsInContact && predict.alreadyTouch))}
      />
      {when ? (
        <RevealedAnswer
          question={predict.when}
          truth={when.contact ? numbers.value(when.contact.t0, rootPrecision(when)) : predict.noImpact}
          guess={t0 && describeGuess(t0, when.contact ? [{ ...asked, answer: when.contact.t0 }] : [], locale)}
        />
      ) : (
        <TypedGuess question={predict.when} text={t0 ?? ''} onGuess={takeTime} />
      )}
      {/* With no limit on the duration, sphere 1 ends nowhere. */}
      {!scene.exact.duration ? null : where ? (
        <RevealedAnswer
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
    </Questions>
  );
}
