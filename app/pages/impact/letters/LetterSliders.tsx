import { range } from 'd3-array';
import { useRef } from 'react';
import { describeCase } from '../../../../src/impact/cases/case-words.ts';
import { layOutTrack, placeOnTrack, stepOnTrack, valueOnTrack } from '../../../../src/impact/cases/track.ts';
import { spellLetterValue, stateLetter } from '../../../../src/impact/cases/tried-values.ts';
import type { TriedLetter } from '../../../../src/impact/cases/tried.ts';
import { letterName } from '../../../../src/impact/steps/rows.ts';
import { symbolText } from '../../../../src/impact/steps/symbols.ts';
import { Exact } from '../../../../src/math/exact.ts';
import { selectIsPredicting } from '../../../store/base-selectors.ts';
import { setDisplay } from '../../../store/display.ts';
import { undo } from '../../../store/history.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import {
  selectPuzzle,
  selectShowsCases,
  selectSolutionCount,
  selectTried,
} from '../../../store/impact/selectors.ts';
import { tryValue } from '../../../store/impact/story.ts';
import { setGuess } from '../../../store/prediction.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Slider } from '../../../ui/Slider.tsx';
import { useImpact } from '../use-impact.ts';
import { LetterTrack } from './LetterTrack.tsx';
import styles from './Letters.module.css';

function LetterSlider({ letter }: { readonly letter: TriedLetter }) {
  const [impact, locale, showsCases] = [useImpact(), useLocale(), useStore(selectShowsCases)];
  const guess = useStore((state) =>
    selectIsPredicting(state) && selectPuzzle(state)?.letter?.name === letter.name
      ? state.prediction.guess.change
      : undefined,
  );
  const words = locale.text.impact.story;
  const { name, value, cases, now } = letter;
  const track = layOutTrack(letter, !showsCases);

  const isInGesture = useRef(false);
  const slide = (to: Exact) => {
    if (tryValue(name, to, !isInGesture.current)) isInGesture.current = true;
  };

  const cut = cases.atCut.indexOf(now);
  const rivals = cut < 0 ? cases.afterCut : [cases.afterCut[cut - 1], cases.afterCut[cut]];
  const happens = showsCases ? describeCase(now, rivals, impact, locale) : '';
  const isAsked = impact.answers.some(({ outcome }) => outcome.kind === 'range' && outcome.letter === name);
  return (
    <div className={styles.letter}>
      <p className={styles.readout}>
        <span>{`${words.tryShort} `}</span>
        <b translate="no">{stateLetter(letter, locale)}</b>
      </p>
      <LetterTrack
        {...{ track, now, guess }}
        cases={showsCases ? cases : undefined}
        isLit={isAsked || cases.afterCut.some(({ version, fits }) => version && !fits)}
      >
        {cut >= 0 && happens && <p className={styles.atCut}>{happens}</p>}
        <Slider
          label={words.try(symbolText(letterName(name)))}
          min={0}
          max={1}
          value={placeOnTrack(track, value.toNumber())}
          valueText={[stateLetter(letter, locale), happens].filter(Boolean).join(', ')}
          onSlide={(place) => slide(valueOnTrack(track, place))}
          onStep={(count) => slide(stepOnTrack(track, value, count))}
          onDone={() => (isInGesture.current = false)}
          onCancel={() => {
            if (isInGesture.current) undo();
            isInGesture.current = false;
          }}
        />
      </LetterTrack>
    </div>
  );
}

/** Until the first answer is revealed, the slider is the class's marker. */
function Marker() {
  const [puzzle, locale, { depends, change }] = [
    useStore(selectPuzzle),
    useLocale(),
    useStore((state) => state.prediction.guess),
  ];
  const letter = puzzle && (depends || !puzzle.word) && puzzle.letter;
  if (!letter) return null;
  const [track, words] = [layOutTrack(letter, true), locale.text.impact.story.puzzle];
  const value = change === undefined ? valueOnTrack(track, 0.5) : Exact.of(change);
  const said = `${symbolText(letterName(letter.name))}\u00a0=\u00a0${change === undefined ? '?' : spellLetterValue(letter, value, locale)}`;
  const mark = (at: Exact) => setGuess({ change: at.toNumber() });
  return (
    <section className={styles.letters} aria-label={words.guess}>
      <div className={styles.letter} data-is-marker>
        <p className={styles.readout}>
          <span>{`${words.guess} `}</span>
          <b translate="no">{said}</b>
        </p>
        <LetterTrack track={track}>
          <p className={styles.hint}>{words.drag}</p>
          <Slider
            label={words.marker(symbolText(letterName(letter.name)))}
            min={0}
            max={1}
            value={placeOnTrack(track, value.toNumber())}
            valueText={said}
            onSlide={(place) => mark(valueOnTrack(track, place))}
            onStep={(count) => mark(stepOnTrack(track, value, count))}
          />
        </LetterTrack>
      </div>
    </section>
  );
}

/** What the picture has to choose: a value for each free letter, and one of several solutions. */
export function LetterSliders() {
  const [{ letters }, count, words] = [
    useStore(selectTried),
    useStore(selectSolutionCount),
    useText().impact.story,
  ];
  const solution = useStore((state) => state.impact.display.solution);
  const isGuessing = useStore((state) => selectIsPredicting(state) && !selectShowsCases(state));
  if (isGuessing) return <Marker />;
  if (letters.length === 0 && count < 2) return null;
  return (
    <section className={styles.letters} aria-label={words.tryTitle}>
      {count > 1 && (
        <Choice
          isInline
          legend={words.solution}
          options={range(1, count + 1)}
          labelOf={String}
          value={solution > count ? 1 : solution}
          onChange={(chosen) => setDisplay('impact', { solution: chosen })}
        />
      )}
      {letters.map((letter) => (
        <LetterSlider key={letter.name} letter={letter} />
      ))}
    </section>
  );
}
