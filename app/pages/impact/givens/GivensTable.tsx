import { Fragment } from 'react';
import { SPHERE_INKS } from '../../../../src/drawing/palette.ts';
import { boxName, describeBox, partName } from '../../../../src/impact/boxes.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { keyOfPart, partOf, PARTS, type GivenKey } from '../../../../src/impact/scene.ts';
import { colourOf, unitFor } from '../../../../src/impact/steps/symbols.ts';
import type { VelocityName } from '../../../../src/physics/impact/story.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import common from '../../../ui/text.module.css';
import { useImpact } from '../use-impact.ts';
import { GivenBox } from './GivenBox.tsx';
import styles from './GivensTable.module.css';
import { Surplus } from './Surplus.tsx';

/** What a box shows without cutting it short. */
const BOX_LENGTH = 10;

/** Of the grid, for each box: its label, itself, its slider, the sign keys and a refusal. */
const ROWS = 5;

/** The boxes of the form that is chosen, or of the one that the velocity is given in. */
function boxesOf(
  { setup, problem }: Pick<RevealedImpact, 'setup' | 'problem'>,
  name: VelocityName,
): GivenKey[] {
  const typed = PARTS.filter((part) => setup.givens[keyOfPart(name, part)]);
  const hasPolar = typed.includes('speed') || typed.includes('angle');
  const hasComponents = typed.includes('x') || typed.includes('y');
  const asksPolar = hasPolar || (!hasComponents && setup.isPolar && problem.isOblique);
  const components = problem.isOblique ? (['x', 'y'] as const) : (['x'] as const);
  const parts = [
    ...(hasComponents || !asksPolar ? components : []),
    ...(asksPolar ? (['speed', 'angle'] as const) : []),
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

function SphereRow({ place }: { readonly place: 1 | 2 }) {
  const [impact, locale] = [useImpact(), useLocale()];
  // Boxes stay where they are while one of them is being typed in.
  const setup = useStore(({ impact: { committed } }) => committed.setups[committed.shown] ?? impact.setup);
  const { problem } = impact;
  const columns = ([`u${place}`, `v${place}`] as const).map((name) => boxesOf({ setup, problem }, name));
  const isLabelled = columns.some((boxes) => boxes.length > 1);
  const ink = SPHERE_INKS[colourOf(impact, place - 1)];
  return (
    <div style={{ '--accent': `var(--${ink})` } as object}>
      <h2 className={styles.sphere}>{locale.text.stage.sphere(impact.numbers[place - 1] ?? place)}</h2>
      <div className={styles.row}>
        <GivenBox name={`m${place}`} cell={[1, 2]} />
        {columns.flatMap((boxes, column) =>
          boxes.map((name, row) => (
            <Fragment key={name}>
              {isLabelled && (
                <span
                  className={styles.part}
                  style={{ gridArea: `${ROWS * row + 1} / ${column + 2}` }}
                  aria-hidden
                >
                  {partName(impact, name, locale) + (partOf(name) === 'angle' ? ' (°)' : '')}
                </span>
              )}
              <GivenBox name={name} cell={[column + 2, ROWS * row + 2]} />
            </Fragment>
          )),
        )}
      </div>
      <LongGivens names={[`m${place}`, ...columns.flat()]} />
      <Surplus groups={[`m${place}`, `u${place}`, `v${place}`]} />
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
      <SphereRow place={1} />
      {!impact.problem.isWall && <SphereRow place={2} />}
    </div>
  );
}
