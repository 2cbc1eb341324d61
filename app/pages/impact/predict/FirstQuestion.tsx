import { letterRangeRow } from '../../../../src/impact/answers.ts';
import { isMarkerRight, type Puzzle } from '../../../../src/impact/cases/puzzle.ts';
import { stateLetter } from '../../../../src/impact/cases/tried-values.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { letterName } from '../../../../src/impact/steps/rows.ts';
import { plainRow, symbolText } from '../../../../src/impact/steps/symbols.ts';
import { bodyName, describeAsk, describeFact } from '../../../../src/impact/wording.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { Exact } from '../../../../src/math/exact.ts';
import { listed } from '../../../../src/working/given-text.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectPuzzle, selectShowsCases, selectTried } from '../../../store/impact/selectors.ts';
import { setGuess } from '../../../store/prediction.ts';
import { Choice } from '../../../ui/Choice.tsx';
import styles from '../../common/PredictBar.module.css';
import { RevealedAnswer, YesOrNo } from '../../common/Prediction.tsx';
import { useImpact } from '../use-impact.ts';
const ANSWERS = ['yes', 'no', 'depends'] as const;

function wordPuzzle({ word, facts, letter }: Puzzle, impact: RevealedImpact, locale: Locale): string {
  const { story, question } = locale.text.impact;
  if (word?.word === 'turns1' && word.impact === impact.index)
    return question.turnsBack(bodyName(impact, impact.numbers[0], locale));
  if (word) return story.puzzle.isItSo(describeAsk(impact, word, locale));
  const claims = listed(
    facts.map((fact) => describeFact(impact, fact, locale)),
    locale,
  );
  return story.puzzle.forWhich(symbolText(letterName(letter?.name ?? '')), claims);
}

/** "When 1/3 < e ≤ 1". */
function stateRange(
  { letter, stretches }: Puzzle,
  impact: RevealedImpact,

  locale: Locale,
): string {
  const words = locale.text.impact.story.puzzle;
  const row = letterRangeRow({ kind: 'range', letter: letter?.name ?? '', stretches }, impact, locale);
  return stretches.length > 0 ? words.when(plainRow(row, locale)) : words.never;
}

/** Whether something happens. With a free letter it may depend, and the class then says where it changes. */
export function FirstQuestion() {
  const [impact, locale, puzzle, tried] = [
    useImpact(),
    useLocale(),
    useStore(selectPuzzle),
    useStore(selectTried),
  ];
  const [{ touch, depends, change }, isRevealed] = [
    useStore((state) => state.prediction.guess),
    useStore(selectShowsCases),
  ];
  if (!puzzle) return null;
  const {
    predict,
    impact: { story },
  } = locale.text;
  const { word, letter, truth } = puzzle;
  const others = tried.letters.flatMap((each) =>
    each.name === letter?.name ? [] : stateLetter(each, locale),
  );
  const asked = wordPuzzle(puzzle, impact, locale);
  const question = others.length > 0 ? story.puzzle.held(asked, listed(others, locale)) : asked;
  if (!letter) {
    const isPartly = word?.word === 'turns1' && impact.turnsBackInPart;
    return (
      <YesOrNo question={question} truth={!isRevealed ? null : isPartly ? predict.partly : truth === 'yes'} />
    );
  }

  const labels = { yes: predict.yes, no: predict.no, depends: story.puzzle.depends };
  const guess = depends || !word ? 'depends' : touch === undefined ? undefined : touch ? 'yes' : 'no';
  if (!isRevealed)
    return word ? (
      <Choice<Puzzle['truth']>
        legend={question}
        options={ANSWERS}
        labelOf={(answer) => labels[answer]}
        value={guess}
        onChange={(answer) =>
          setGuess({ depends: answer === 'depends', touch: answer === 'yes', change: undefined })
        }
      />
    ) : (
      <strong className={styles.question}>{question}</strong>
    );

  const marker = guess === 'depends' && change !== undefined ? change : undefined;
  const said =
    marker === undefined
      ? word && guess && labels[guess]
      : locale.numbers.named(symbolText(letterName(letter.name)), Exact.of(Exact.of(marker).round(4)));
  const isRight = guess === truth && (marker === undefined || isMarkerRight(puzzle, marker));
  return (
    <RevealedAnswer
      question={question}
      truth={truth === 'depends' ? stateRange(puzzle, impact, locale) : labels[truth]}
      guess={said && `${predict.guess(said)} ${isRight ? '✓' : '✗'}`}
    />
  );
}
