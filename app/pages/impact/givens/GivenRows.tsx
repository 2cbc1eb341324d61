// The rows under the table: what else a question gives about the impact on screen.
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { boxName } from '../../../../src/impact/boxes.ts';
import { ANGLE_SYSTEMS, plainGiven, SIDES, type GivenKey } from '../../../../src/impact/scene.ts';
import { unitFor } from '../../../../src/impact/steps/symbols.ts';
import { bodyName } from '../../../../src/impact/wording.ts';
import type { Given } from '../../../../src/language/given.ts';
import { PHYSICAL_SYSTEMS, unitOf } from '../../../../src/math/units.ts';
import { useLocale, useText } from '../../../store/hooks.ts';
import { changeGivens, changeSetup, setAngles, setUnits } from '../../../store/impact/edits.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Select } from '../../../ui/Select.tsx';
import { useImpact } from '../use-impact.ts';
import { GivenBox } from './GivenBox.tsx';
import styles from './GivensPanel.module.css';
import { LongGivens } from './GivensTable.tsx';

export function GivenRow({ name, unit }: { readonly name: GivenKey; readonly unit?: string }) {
  const id = useId();
  const label = boxName(useImpact(), name, useLocale());
  return (
    <div>
      <div className={styles.given}>
        <label htmlFor={id}>{unit ? `${label} (${unit})` : name === 'e' ? `${label} e` : label}</label>
        <GivenBox {...{ name, id }} />
      </div>
      <LongGivens names={[name]} />
    </div>
  );
}

function ChoiceRow<Value extends string>({ label, ...select }: ComponentProps<typeof Select<Value>>) {
  const id = useId();
  return (
    <div className={styles.given}>
      <label htmlFor={id}>{label}</label>
      <Select id={id} {...select} />
    </div>
  );
}

/** The line of centres, or the wall. What is taken for granted shows as such. */
export function LineRows() {
  const [{ setup, problem, frame }, words] = [useImpact(), useText().impact.givens];
  const [wantsVector, setWantsVector] = useState(false);
  const [x, y] = problem.isWall ? (['wx', 'wy'] as const) : (['cx', 'cy'] as const);
  const [across, up] = [setup.givens[x], setup.givens[y]];
  if (problem.bursts) return null;
  if (!across && !up && (!problem.isOblique || frame.source === 'none')) return null;
  const isAlong = (one?: Given, other?: Given) => one?.text === '1' && (other?.text ?? '0') === '0';
  const blank = frame.source === 'assumed' ? (problem.isWall ? 'assumedWall' : 'assumed') : 'unknown';
  const way = wantsVector
    ? 'vector'
    : isAlong(across, up)
      ? 'x'
      : isAlong(up, across)
        ? 'y'
        : across || up
          ? 'vector'
          : blank;
  const ways = [...new Set([way === blank ? blank : 'x', 'x', 'y', 'vector', 'unknown'] as const)];
  return (
    <>
      <ChoiceRow
        label={problem.isWall ? words.wallTitle : words.line}
        options={ways}
        labelOf={(option) => words.lineWays[option]}
        value={way}
        onChange={(option) => {
          setWantsVector(option === 'vector');
          if (option === 'vector') return;
          const part = (axis: string) => (option === axis ? plainGiven(1) : null);
          changeGivens(
            { [x]: part('x'), [y]: part('y') },
            { isLineUnknown: option === 'unknown' || undefined },
          );
        }}
      />
      {way === 'vector' && [x, y].map((name) => <GivenRow key={name} name={name} />)}
    </>
  );
}

/** For a later impact: where it happens, and how far on. */
export function PlaceRows() {
  const [impact, locale] = [useImpact(), useLocale()];
  const { setup, problem, frame, numbers, scene, scenario } = impact;
  const words = locale.text.impact.givens;
  return (
    <>
      {!problem.isOblique && !problem.bursts && setup.with !== 'partner' && (
        <ChoiceRow
          label={
            scenario.isUpright
              ? words.surface
              : words.side(problem.isWall ? words.theWall : bodyName(impact, numbers[1], locale))
          }
          options={SIDES}
          labelOf={(side) => words[scenario.isUpright ? 'surfaces' : 'sides'][side]}
          value={setup.side ?? (frame.line.x.sign < 0 ? 'left' : 'right')}
          onChange={(side) => changeSetup({ side })}
        />
      )}
      <GivenRow name="travel" unit={unitOf('length', scene.units)?.symbol} />
    </>
  );
}

export function MoreRows({ children }: { readonly children: ReactNode }) {
  const [impact, words] = [useImpact(), useText().impact.givens];
  const {
    scene,
    setup: { givens },
  } = impact;
  const isInUse =
    Boolean(givens.impulse ?? givens.lasts ?? givens.force) || scene.units !== 'm' || scene.angles !== 'axis';
  return (
    <Disclosure summary={words.more} isInUse={isInUse}>
      {children}
      {impact.problem.pieces === 2 && (
        <>
          <GivenRow name="impulse" unit={unitFor('momentum', impact)} />
          <GivenRow name="force" unit={unitFor('force', impact)} />
          <GivenRow name="lasts" unit="s" />
        </>
      )}
      <ChoiceRow
        label={words.units}
        options={PHYSICAL_SYSTEMS}
        labelOf={(system) => unitOf('speed', system)?.symbol ?? ''}
        value={scene.units}
        onChange={setUnits}
      />
      {(impact.problem.isOblique || scene.angles !== 'axis') && (
        <ChoiceRow
          label={words.angles}
          options={ANGLE_SYSTEMS}
          labelOf={(system) => words.angleSystems[system]}
          value={scene.angles}
          onChange={setAngles}
        />
      )}
    </Disclosure>
  );
}
