import { Pencil } from 'lucide-react';
import { Fragment, type CSSProperties } from 'react';
import { boxName, describeBox, partName } from '../../../../src/impact/boxes.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import {
  GIVEN_KEYS,
  groupOf,
  isVelocity,
  keyOfPart,
  partOf,
  PARTS,
  type GivenKey,
} from '../../../../src/impact/scene.ts';
import { inkAt, isPiece, numberAt, unitFor } from '../../../../src/impact/steps/symbols.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import { readName } from '../../../../src/language/read-name.ts';
import {
  MASSES,
  placesOf,
  VELOCITY_AT,
  type Place,
  type VelocityName,
} from '../../../../src/physics/impact/story.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { measureAngle, renameBody } from '../../../store/impact/edits.ts';
import { Select } from '../../../ui/Select.tsx';
import common from '../../../ui/text.module.css';
import { TypedField } from '../../../ui/TypedField.tsx';
import { useImpact } from '../use-impact.ts';
import { GivenBox } from './GivenBox.tsx';
import styles from './GivensTable.module.css';

/** What a box shows without cutting it short. */
const BOX_LENGTH = 10;

/** Of the grid, for each box: its label, itself, the sign keys and a refusal. */
const ROWS = 4;

/** The boxes of the form that is chosen, or of the one that the velocity is given in. */
function boxesOf(
  { setup, problem }: Pick<RevealedImpact, 'setup' | 'problem'>,
  name: VelocityName,
  asksSlant: boolean,
): GivenKey[] {
  const typed = PARTS.filter(
    (part) => setup.givens[keyOfPart(name, part)] && !(problem.bursts && part === 'slant'),
  );
  const hasComponents = typed.includes('x') || typed.includes('y');
  const angles = typed.filter((part) => part === 'angle' || part === 'slant');
  const asksPolar =
    typed.includes('speed') || angles.length > 0 || (!hasComponents && setup.isPolar && problem.isOblique);
  const components = problem.isOblique ? (['x', 'y'] as const) : (['x'] as const);
  // What is at rest has no direction.
  const isAtRest = setup.givens[keyOfPart(name, 'speed')]?.value.sign === 0;
  const blankAngle = isAtRest ? [] : ([asksSlant ? 'slant' : 'angle'] as const);
  const parts = [
    ...(hasComponents || !asksPolar ? components : []),
    ...(asksPolar ? (['speed', ...(angles.length > 0 ? angles : blankAngle)] as const) : []),
  ];
  return parts.map((part) => keyOfPart(name, part));
}

/** An input is always shown in full, so one too long for its box is repeated under it. */
export function LongGivens({ names }: { readonly names: readonly GivenKey[] }) {
  const [impact, locale] = [useImpact(), useLocale()];
  return names.map((name) => {
    const { given, text } = describeBox(impact, name, locale);
    return (
      given &&
      text.length > BOX_LENGTH && (
        <p
          key={name}
          className={styles.long}
          translate="no"
        >{`${boxName(impact, name, locale)} = ${text}`}</p>
      )
    );
  });
}

/** Over a box. That of an angle also chooses what it is measured from. */
function PartLabel({ name, style }: { readonly name: GivenKey; readonly style: CSSProperties }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const [words, part, group] = [locale.text.impact.givens, partOf(name), groupOf(name)];
  if (
    (part !== 'angle' && part !== 'slant') ||
    !isVelocity(group) ||
    !impact.problem.isOblique ||
    impact.problem.bursts
  )
    return (
      <span className={styles.part} style={style} aria-hidden>
        {partName(impact, name, locale)}
      </span>
    );
  return (
    <Select
      className={styles.part}
      style={style}
      label={words.measuredFrom(groupName(impact, group, locale))}
      options={['angle', 'slant'] as const}
      labelOf={(way) =>
        words.from[way === 'angle' ? impact.scene.angles : impact.problem.isWall ? 'wall' : 'line']
      }
      value={part}
      onChange={(way) => measureAngle(group, way === 'slant')}
    />
  );
}

function BodyName({ number }: { readonly number: number }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const { names } = impact;
  return (
    <div className={styles.sphere} translate="no" dir="auto">
      <TypedField
        label={locale.text.impact.givens.rename(number)}
        text={names.get(number) ?? ''}
        placeholder={(isPiece(impact, number)
          ? locale.text.impact.givens.pieceTitle
          : locale.text.stage.sphere)(number)}
        revision={useStore((state) => state.editing.revision)}
        onAccept={(text) => {
          const { value, refusal } = readName(text);
          if (!refusal) renameBody(number, value);
          return refusal && describeRefusal(refusal, locale);
        }}
      />
      <Pencil
        aria-hidden
        onClick={({ currentTarget }) => currentTarget.parentElement?.querySelector('input')?.focus()}
      />
    </div>
  );
}

/** With no place, it is the row of the body that bursts. */
function SphereRow({ place }: { readonly place?: Place }) {
  const [impact, words] = [useImpact(), useText().impact.givens];
  // Boxes stay where they are while one of them is being typed in.
  const setup = useStore(({ impact: { committed } }) => committed.setups[committed.shown] ?? impact.setup);
  const { problem } = impact;
  const wantsSlant = useStore((state) => state.impact.asksSlant);
  const asksSlant =
    !problem.bursts && (wantsSlant || GIVEN_KEYS.some((key) => partOf(key) === 'slant' && setup.givens[key]));
  const names: (VelocityName | false)[] =
    place === undefined ? ['u1'] : [!problem.bursts && VELOCITY_AT.before[place], VELOCITY_AT.after[place]];
  const columns = names.map((name) => (name ? boxesOf({ setup, problem }, name, asksSlant) : []));
  const mass = place === undefined ? 'mass' : MASSES[place];
  const isLabelled = columns.flat().some((name) => partOf(name) !== 'x');
  const ink = place === undefined ? 'muted' : inkAt(impact, place);
  return (
    <div style={{ '--accent': `var(--${ink})` } as object}>
      {place === undefined ? (
        <b className={styles.sphere}>{words.whole}</b>
      ) : (
        <BodyName number={numberAt(impact, place)} />
      )}
      <div className={styles.row}>
        <GivenBox name={mass} cell={[1, 2]} />
        {columns.flatMap((boxes, column) =>
          boxes.map((name, row) => (
            <Fragment key={name}>
              {isLabelled && (
                <PartLabel name={name} style={{ gridArea: `${ROWS * row + 1} / ${column + 2}` }} />
              )}
              <GivenBox name={name} cell={[column + 2, ROWS * row + 2]} />
            </Fragment>
          )),
        )}
      </div>
      <LongGivens names={[mass, ...columns.flat()]} />
    </div>
  );
}

/** A row for each sphere, under the heads of a pupil's table: mass, before, after. */
export function GivensTable() {
  const [impact, { text }] = [useImpact(), useLocale()];
  const { mass, before, after } = text.impact.givens;
  const heads = [
    [mass, 'mass'],
    [before, 'speed'],
    [after, 'speed'],
  ] as const;
  return (
    <div className={styles.table}>
      <div className={styles.row} aria-hidden>
        {heads.map(([head, measure]) => (
          <span key={head} className={common.caption}>
            {unitFor(measure, impact) ? `${head} (${unitFor(measure, impact)})` : head}
          </span>
        ))}
      </div>
      {impact.problem.bursts && <SphereRow />}
      {placesOf(impact.problem).map((place) => (
        <SphereRow key={place} place={place} />
      ))}
    </div>
  );
}
