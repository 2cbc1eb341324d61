// The left panel reads as a question does: what happens, the bodies, what else is given, and what to find.
import { Eraser, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { listFreeable } from '../../../../src/impact/freeing.ts';
import type { Problem } from '../../../../src/impact/revealed.ts';
import { blanked, type Setup } from '../../../../src/impact/scene.ts';
import { unitFor } from '../../../../src/impact/steps/symbols.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import { listLetters } from '../../../../src/impact/wording.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import {
  changeGivens,
  changeSetup,
  removeImpact,
  setShape,
  startQuestion,
} from '../../../store/impact/edits.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { classes } from '../../../ui/classes.ts';
import { Formula } from '../../../ui/Formula.tsx';
import { Select } from '../../../ui/Select.tsx';
import common from '../../../ui/text.module.css';
import { useStraySecondClick } from '../../../ui/use-stray-second-click.ts';
import { Asks } from '../question/Asks.tsx';
import { Facts } from '../question/Facts.tsx';
import { useImpact } from '../use-impact.ts';
import { GivenRow, LineRows, MoreRows, PlaceRows } from './GivenRows.tsx';
import { GivenSlider } from './GivenSlider.tsx';
import styles from './GivensPanel.module.css';
import { GivensTable } from './GivensTable.tsx';
import { LegRows, LegSwitches } from './LegRows.tsx';
import { NextImpact } from './NextImpact.tsx';

const KINDS = {
  sphere: {},
  sphereSticks: { sticks: true },
  wall: { with: 'wall' },
  wallSticks: { with: 'wall', sticks: true },
  burst: { bursts: true },
  burstInThree: { bursts: true, pieces: 3 },
} as const satisfies Record<string, Partial<Setup>>;
type Kind = keyof typeof KINDS;

function kindOf({ isWall, sticks, bursts, pieces }: Problem): Kind {
  if (bursts) return pieces === 3 ? 'burstInThree' : 'burst';
  return `${isWall ? 'wall' : 'sphere'}${sticks ? 'Sticks' : ''}`;
}

function Kinds() {
  const [{ setup, problem, scene, posed }, words] = [useImpact(), useText().impact.givens];
  const isFirst = scene.shown === 0;
  // What a later impact is with was chosen when it was added.
  const family = problem.bursts ? 'burst' : problem.isWall ? 'wall' : 'sphere';
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => isFirst || kind.startsWith(family));
  const isCarriedSideways = posed.scenarios[scene.shown - 1]?.isOblique;
  return (
    <div className={styles.kinds}>
      <Select
        label={words.kind}
        options={kinds}
        labelOf={(kind) => words.kinds[kind]}
        value={kindOf(problem)}
        onChange={(kind) =>
          changeSetup({
            sticks: false,
            bursts: undefined,
            pieces: undefined,
            ...(isFirst && { with: 'sphere' }),
            ...KINDS[kind],
          })
        }
      />
      <Select
        label={words.shape}
        options={(['direct', 'components', 'polar'] as const).slice(
          isCarriedSideways && problem.isOblique ? 1 : 0,
        )}
        labelOf={(shape) => words.shapes[shape]}
        value={!problem.isOblique ? 'direct' : setup.isPolar ? 'polar' : 'components'}
        onChange={setShape}
      />
    </div>
  );
}

/** A value too many is the usual cause of a conflict, and the usual cure is to find another given instead. */
function Conflict() {
  const [impact, locale] = [useImpact(), useLocale()];
  const scene = useStore((state) => state.impact.committed);
  const groups = useMemo(() => listFreeable(scene), [scene]);
  const words = locale.text.impact.givens;
  if (groups.length === 0) return null;
  return (
    <Callout tone="problem" role="group" aria-label={words.surplus}>
      <p>{words.surplus}</p>
      <div className={common.row}>
        {groups.map((group) => (
          <Button key={group} look="outlined" onClick={() => changeGivens(blanked(group))}>
            {words.free(groupName(impact, group, locale))}
          </Button>
        ))}
      </div>
    </Callout>
  );
}

function Letters() {
  const [letters, { language, text }] = [listLetters(useImpact()), useLocale()];
  if (letters.length === 0) return null;
  return (
    <section className={styles.letters} aria-label={text.impact.givens.letters}>
      {letters.map(({ name, row }) => (
        <Formula key={name} {...{ row, language }} room={24} />
      ))}
    </section>
  );
}

export function GivensPanel({ className }: { readonly className?: string }) {
  const [impact, { givens: words, chain }] = [useImpact(), useText().impact];
  const { problem, scene } = impact;
  const revision = useStore((state) => state.editing.revision);
  return (
    <aside className={classes(styles.panel, className)} aria-label={words.title} {...useStraySecondClick()}>
      <div>
        <Kinds />
        <GivensTable />
        {problem.bursts ? (
          <GivenRow name="released" unit={unitFor('energy', impact)} />
        ) : (
          !problem.sticks && <GivenRow name="e" />
        )}
        <LineRows key={`${scene.shown} ${problem.isWall}`} />
        {scene.shown > 0 && <PlaceRows />}
        <LegRows />
        <GivenSlider />
        <Conflict />
        <Letters />
      </div>
      <div>
        <div className={common.row}>
          <NextImpact />
          {scene.shown > 0 && (
            <Button
              icon={Trash2}
              label={scene.shown < scene.setups.length - 1 ? chain.removeRest : chain.remove}
              onClick={({ detail }) => detail < 2 && removeImpact()}
            />
          )}
        </div>
        <Facts key={revision} />
        <Asks />
        <MoreRows>
          <LegSwitches />
        </MoreRows>
        <Button icon={Eraser} onClick={startQuestion}>
          {words.clear}
        </Button>
        <p className={common.note}>{words.hint}</p>
      </div>
    </aside>
  );
}
