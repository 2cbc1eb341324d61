import { Ghost } from 'lucide-react';
import { rootPrecision } from '../../../src/explain/quantities.ts';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { localiseText, readValue } from '../../../src/language/read-number.ts';
import { systemOf } from '../../../src/language/units.ts';
import { ExactVec } from '../../../src/math/exact-vector.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { placeGhost, setGuess } from '../../store/prediction.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { Answer, Questions, TypedGuess, YesOrNo } from '../common/Prediction.tsx';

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
    <Questions reveals={predict.reveals}>
      <YesOrNo question={predict.willTouch} truth={whether && whether.touches} />
      {when ? (
        <Answer
          question={predict.when}
          truth={when.contact ? numbers.value(when.contact.t0, rootPrecision(when)) : predict.noImpact}
          guess={t0 !== undefined && predict.guess(localiseText(t0, locale.language))}
        />
      ) : (
        <TypedGuess
          question={predict.when}
          text={localiseText(t0 ?? '', locale.language)}
          onGuess={takeTime}
        />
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
    </Questions>
  );
}
