import { Trash2 } from 'lucide-react';
import { sliderScale } from '../../../../src/explore/sliders.ts';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import { withSphere, withWall } from '../../../../src/table/edits.ts';
import type { Item } from '../../../../src/table/scene.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { chooseItem, dropUnplaced, removeItem } from '../../../store/table/edits.ts';
import {
  selectItem,
  selectTableScene,
  selectTypedTable,
  selectUnplaced,
} from '../../../store/table/selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import shared from '../../common/Controls.module.css';
import { NumberControl } from './NumberControl.tsx';
import styles from './TableControls.module.css';

function SphereNumber({
  index,
  field,
}: {
  readonly index: number;
  readonly field: 'x' | 'y' | 'vx' | 'vy' | 'r' | 'm';
}) {
  const { controls } = useText();
  const scales = useStore((state) => state.camera.scales);
  const label = controls.properties[field];
  return (
    <NumberControl
      kind={field}
      label={label}
      name={controls.fieldName(index + 1, label)}
      value={useStore((state) => selectTypedTable(state).spheres[index]?.[field] ?? 0)}
      isOfPlace={field === 'x' || field === 'y' || field === 'r'}
      scale={field === 'x' || field === 'y' ? undefined : sliderScale(field, scales)}
      edit={(scene, value) => withSphere(scene, index, { [field]: value })}
    />
  );
}

const SphereControls = ({ index }: { readonly index: number }) => (
  <>
    <div className={shared.positions}>
      <SphereNumber index={index} field="x" />
      <SphereNumber index={index} field="y" />
    </div>
    {(['r', 'vx', 'vy', 'm'] as const).map((field) => (
      <SphereNumber key={field} {...{ index, field }} />
    ))}
  </>
);

function WallControls({ index }: { readonly index: number }) {
  const { table } = useText();
  const [{ walls, e }, scales] = [useStore(selectTypedTable), useStore((state) => state.camera.scales)];
  const wall = walls[index];
  if (!wall) return null;
  const named = (label: string) => ({ label, name: `${table.wall(index + 1)} ${label}` });
  const restitution = named(table.controls.wallRestitution).name;
  return (
    <>
      <div className={styles.ends}>
        {(['ax', 'ay', 'bx', 'by'] as const).map((end) => (
          <NumberControl
            key={end}
            kind={end}
            {...named(table.controls.ends[end])}
            value={wall[end]}
            isOfPlace
            edit={(scene, value) => withWall(scene, index, { [end]: value })}
          />
        ))}
      </div>
      <NumberControl
        kind="e"
        // In full, since the table's own restitution comes just below.
        label={restitution}
        name={restitution}
        value={wall.e ?? e}
        scale={sliderScale('e', scales)}
        edit={(scene, value) => withWall(scene, index, { e: value })}
        blank={{ isNow: wall.e === undefined, edit: (scene) => withWall(scene, index, { e: undefined }) }}
      />
    </>
  );
}

function Unplaced() {
  const [unplaced, locale] = [useStore(selectUnplaced), useLocale()];
  const words = locale.text.table.controls;
  return (
    unplaced && (
      <Callout role="status">
        <p>{`${describeRefusal(unplaced.refusal, locale)} ${words.unplaced}`}</p>
        <Button look="outlined" onClick={dropUnplaced}>
          {words.putBack}
        </Button>
      </Callout>
    )
  );
}

const keyOf = (item: Item | null) => (item ? `${item.kind}${item.index}` : '');

/** The selected sphere or wall. The list reaches each of them by keyboard. */
export function ItemControls() {
  const { table } = useText();
  const item = useStore(selectItem);
  const counts = {
    sphere: useStore((state) => selectTableScene(state).spheres.length),
    wall: useStore((state) => selectTableScene(state).walls.length),
  };
  const items = (['sphere', 'wall'] as const).flatMap((kind) =>
    Array.from({ length: counts[kind] }, (_, index) => ({ kind, index })),
  );
  const nameOf = ({ kind, index }: Item) => table[kind](index + 1);
  if (items.length === 0) return null;
  return (
    <div className={styles.item} data-kind={item?.kind}>
      <div className={styles.head}>
        <select
          aria-label={table.controls.selected}
          value={keyOf(item)}
          onChange={({ target }) => chooseItem(items.find((each) => keyOf(each) === target.value) ?? null)}
        >
          <option value="">{table.controls.nothing}</option>
          {items.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {nameOf(each)}
            </option>
          ))}
        </select>
        <Button
          icon={Trash2}
          label={table.controls.remove(item ? nameOf(item) : '').trim()}
          disabled={!item}
          onClick={removeItem}
        />
      </div>
      {item?.kind === 'sphere' && <SphereControls key={item.index} index={item.index} />}
      {item?.kind === 'wall' && <WallControls key={item.index} index={item.index} />}
      <Unplaced />
    </div>
  );
}
