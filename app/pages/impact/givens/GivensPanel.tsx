import { Eraser, Trash2 } from 'lucide-react';
import { useId } from 'react';
import { boxName } from '../../../../src/impact/boxes.ts';
import { shownImpact } from '../../../../src/impact/chain.ts';
import { ANGLE_SYSTEMS, groupOf, type GivenKey, type ImpactScene } from '../../../../src/impact/scene.ts';
import { unitFor } from '../../../../src/impact/steps/symbols.ts';
import { PHYSICAL_SYSTEMS, unitOf } from '../../../../src/math/units.ts';
import { useLocale, useText } from '../../../store/hooks.ts';
import {
  changeSetup,
  clearGivens,
  removeImpact,
  setAngles,
  setOblique,
  setPolar,
  setUnits,
} from '../../../store/impact/edits.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { classes } from '../../../ui/classes.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import { useStraySecondClick } from '../../../ui/use-stray-second-click.ts';
import { useImpact } from '../use-impact.ts';
import { GivenBox } from './GivenBox.tsx';
import styles from './GivensPanel.module.css';
import { GivensTable, LongGivens } from './GivensTable.tsx';
import { Surplus } from './Surplus.tsx';

const NO_YES = [false, true];

function Kinds() {
  const [{ setup, problem, scene }, text] = [useImpact(), useText()];
  const words = text.impact.givens;
  const isCarriedSideways =
    scene.shown > 0 && shownImpact({ ...scene, shown: scene.shown - 1 }).scenario.isOblique;
  return (
    <div className={styles.kinds}>
      {scene.shown === 0 && (
        <Choice<'sphere' | 'wall'>
          legend={words.kind}
          options={['sphere', 'wall'] as const}
          labelOf={(kind) => words.kinds[kind]}
          value={problem.isWall ? 'wall' : 'sphere'}
          onChange={(kind) => changeSetup({ with: kind })}
        />
      )}
      {!isCarriedSideways && (
        <Choice
          legend={words.shape}
          options={NO_YES}
          labelOf={(is) => (is ? words.oblique : words.direct)}
          value={problem.isOblique}
          onChange={setOblique}
        />
      )}
      <Choice
        legend={words.ending}
        options={NO_YES}
        labelOf={(is) => (is ? words.stick : words.bounce)}
        value={setup.sticks}
        onChange={(sticks) => changeSetup({ sticks })}
      />
      {problem.isOblique && (
        <Choice
          legend={words.form}
          options={NO_YES}
          labelOf={(is) =>
            text.controls.forms[!is ? 'components' : scene.angles === 'bearing' ? 'bearing' : 'angle']
          }
          value={setup.isPolar}
          onChange={setPolar}
        />
      )}
    </div>
  );
}

function Given({ name, unit }: { readonly name: GivenKey; readonly unit?: string }) {
  const id = useId();
  const label = boxName(useImpact(), name, useLocale());
  return (
    <div>
      <div className={styles.given}>
        <label htmlFor={id}>{unit ? `${label} (${unit})` : name === 'e' ? `${label} e` : label}</label>
        <GivenBox {...{ name, id }} />
      </div>
      <LongGivens names={[name]} />
      <Surplus groups={[groupOf(name)]} />
    </div>
  );
}

function More() {
  const id = useId();
  const [impact, words] = [useImpact(), useText().impact.givens];
  const { scene, setup } = impact;
  const isInUse =
    Boolean(setup.givens.impulse ?? setup.givens.lasts) || scene.units !== 'm' || scene.angles !== 'axis';
  return (
    <Disclosure summary={words.more} isInUse={isInUse}>
      <Given name="impulse" unit={unitFor('momentum', impact)} />
      <Given name="lasts" unit="s" />
      <div className={styles.given}>
        <label htmlFor={id}>{words.units}</label>
        <select
          id={id}
          value={scene.units}
          onChange={(event) => setUnits(event.target.value as ImpactScene['units'])}
        >
          {PHYSICAL_SYSTEMS.map((system) => (
            <option key={system} value={system}>
              {unitOf('speed', system)?.symbol}
            </option>
          ))}
        </select>
      </div>
      {(impact.problem.isOblique || scene.angles !== 'axis') && (
        <Choice
          legend={words.angles}
          options={ANGLE_SYSTEMS}
          labelOf={(system) => words.angleSystems[system]}
          value={scene.angles}
          onChange={setAngles}
        />
      )}
    </Disclosure>
  );
}

export function GivensPanel({ className }: { readonly className?: string }) {
  const [{ problem, scene, setup, frame }, { givens: words, chain }] = [useImpact(), useText().impact];
  const hasLine = problem.isOblique && (!problem.sticks || frame.source === 'given');
  const line = problem.isWall ? (['wx', 'wy'] as const) : (['cx', 'cy'] as const);
  return (
    <aside className={classes(styles.panel, className)} aria-label={words.title} {...useStraySecondClick()}>
      <Kinds />
      <GivensTable />
      <div>
        {!problem.sticks && <Given name="e" />}
        {(hasLine || line.some((name) => setup.givens[name])) &&
          line.map((name) => <Given key={name} name={name} />)}
        <More />
        <p className={common.note}>{words.hint}</p>
        <Button icon={Eraser} onClick={clearGivens}>
          {words.clear}
        </Button>
        {scene.shown > 0 && (
          <Button icon={Trash2} onClick={({ detail }) => detail < 2 && removeImpact()}>
            {scene.shown < scene.setups.length - 1 ? chain.removeRest : chain.remove}
          </Button>
        )}
      </div>
    </aside>
  );
}
