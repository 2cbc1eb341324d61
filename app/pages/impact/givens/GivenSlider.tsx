import { boxName } from '../../../../src/impact/boxes.ts';
import { spellGiven } from '../../../../src/impact/givens.ts';
import { GIVEN_KEYS, givenDimension, groupOf, isUsed, shownSetup } from '../../../../src/impact/scene.ts';
import { givenScale } from '../../../../src/impact/sliders.ts';
import { localiseText } from '../../../../src/language/reader/characters.ts';
import { Exact } from '../../../../src/math/exact.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { previewGivens, slideGiven } from '../../../store/impact/edits.ts';
import { Select } from '../../../ui/Select.tsx';
import { NumberSlider } from '../../common/NumberBox.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './GivensPanel.module.css';

/** One slider serves every box: the one last typed in, or the one chosen beside it. */
export function GivenSlider() {
  const [impact, locale] = [useImpact(), useLocale()];
  const [setup, slid] = [
    useStore((state) => shownSetup(state.impact.committed)),
    useStore((state) => state.impact.slid),
  ];
  // A letter alone has no number to slide.
  const keys = GIVEN_KEYS.filter((key) => {
    const given = setup.givens[key];
    return (
      given &&
      isUsed(setup, groupOf(key)) &&
      !impact.carried.includes(groupOf(key)) &&
      (!given.letter || ['mass', 'speed'].includes(givenDimension(key)))
    );
  });
  const name = keys.find((key) => key === slid) ?? keys[0];
  const given = name && impact.setup.givens[name];
  if (!name || !given) return null;
  // A 0 among multiples of u has no letter of its own.
  const letter =
    given.letter ?? (givenDimension(name) === 'speed' && given.value.sign === 0 ? impact.letters.u : '');
  return (
    <div className={styles.slider}>
      <Select
        label={locale.text.impact.givens.slide}
        options={keys}
        labelOf={(key) => boxName(impact, key, locale)}
        value={name}
        onChange={slideGiven}
      />
      <NumberSlider
        label={boxName(impact, name, locale)}
        scale={givenScale(name, setup.givens)}
        value={Exact.of(given.value.round(12)).toNumber()}
        valueText={localiseText(given.text, locale.language)}
        preview={(value) => previewGivens({ [name]: spellGiven(Exact.of(value), letter) })}
      />
    </div>
  );
}
