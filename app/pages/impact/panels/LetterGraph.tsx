import { memo } from 'react';
import { chartAgainstLetter, choosePlot } from '../../../../src/impact/cases/letter-chart.ts';
import { referenceId } from '../../../../src/impact/ids.ts';
import { letterName } from '../../../../src/impact/steps/rows.ts';
import { symbolText } from '../../../../src/impact/steps/symbols.ts';
import { capitalised, offerQuantities } from '../../../../src/impact/wording.ts';
import { setDisplay } from '../../../store/display.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectStory } from '../../../store/impact/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import { Select } from '../../../ui/Select.tsx';
import common from '../../../ui/text.module.css';
import { Plot } from '../../common/Plot.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './ImpactPanels.module.css';

/** A slider leaves its long list alone. */
const ResultChoice = memo(function ResultChoice({ chosen }: { readonly chosen: string }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const words = locale.text.impact.story.against;
  const offers = offerQuantities(impact, locale).filter(({ item }) => item.id);
  const labels = new Map(offers.map(({ id, label }) => [id, capitalised(label)]));
  return (
    <Select
      label={words.result}
      options={['', ...labels.keys()]}
      labelOf={(id) => labels.get(id) ?? words.velocities}
      value={chosen}
      onChange={(up) => setDisplay('impact', { up })}
    />
  );
});

/** Any result against a free letter. */
export function LetterGraph() {
  const [view, locale] = [useStore(selectStory), useLocale()];
  const { letter, result } = choosePlot(
    view,
    useStore((state) => state.impact.display),
  );
  const words = locale.text.impact.story.against;
  if (!letter) return null;

  const symbol = (name: string) => symbolText(letterName(name));
  const names = view.tried.letters.map(({ name }) => name);
  const chart = chartAgainstLetter(view, letter, result, locale);
  return (
    <>
      <h2 className={common.caption}>{words.title(symbol(letter.name))}</h2>
      <div className={styles.choices}>
        <ResultChoice chosen={result ? referenceId(result) : ''} />
        {names.length > 1 && (
          <Select
            label={words.letter}
            options={names}
            labelOf={symbol}
            value={letter.name}
            onChange={(across) => setDisplay('impact', { across })}
          />
        )}
      </div>
      {chart ? (
        <Plot
          chart={{ ...chart, cursor: letter.value.toNumber() }}
          label={words.title(symbol(letter.name))}
        />
      ) : (
        <Callout>{words.none}</Callout>
      )}
    </>
  );
}
