import { Pencil, Plus } from 'lucide-react';
import { sliderScale } from '../../../../src/explore/sliders.ts';
import { evenScale } from '../../../../src/scene/slider-scale.ts';
import { STEP_RATES } from '../../../../src/table/view.ts';
import { setDisplay } from '../../../store/display.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { addItem, setDrawing } from '../../../store/table/edits.ts';
import { selectTableScene, selectWholeTable } from '../../../store/table/selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { KeyList } from '../../../ui/KeyList.tsx';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import shared from '../../common/Controls.module.css';
import { CountControl } from '../../common/CountControl.tsx';
import { selectTableKeys } from '../key-rows.ts';
import { ItemControls } from './ItemControls.tsx';
import { NumberControl } from './NumberControl.tsx';
import styles from './TableControls.module.css';

/** Coarse enough to miss something on most tables. */
const FIRST_STEP_RATE = 10;
const CROWD_SCALE = evenScale(0, 500, 10);

function Tools() {
  const { controls } = useText().table;
  const isDrawing = useStore((state) => state.table.isDrawing);
  return (
    <div>
      <div className={styles.tools}>
        <Button
          icon={Plus}
          look="outlined"
          aria-label={controls.add.sphere}
          onClick={() => addItem('sphere')}
        >
          {controls.addSphere}
        </Button>
        <Button icon={Plus} look="outlined" aria-label={controls.add.wall} onClick={() => addItem('wall')}>
          {controls.addWall}
        </Button>
        <Button
          icon={Pencil}
          look={isDrawing ? 'primary' : 'outlined'}
          label={controls.draw}
          aria-pressed={isDrawing}
          onClick={() => setDrawing(!isDrawing)}
        />
      </div>
      {isDrawing && <p className={common.note}>{controls.drawing}</p>}
    </div>
  );
}

function WholeTableControls() {
  const { properties } = useText().controls;
  return (
    <div className={styles.whole}>
      <NumberControl
        kind="e"
        label={properties.e}
        value={useStore((state) => selectTableScene(state).e)}
        scale={sliderScale(
          'e',
          useStore((state) => state.camera.scales),
        )}
        edit={(scene, e) => ({ ...scene, e })}
      />
      <NumberControl
        kind="duration"
        label={properties.duration}
        value={useStore((state) => selectTableScene(state).duration)}
        scale={evenScale(1, 60, 1)}
        edit={(scene, duration) => ({ ...scene, duration })}
      />
    </div>
  );
}

function CrowdControls() {
  const { text, numbers } = useLocale();
  const { controls } = text.table;
  const crowd = useStore((state) => selectTableScene(state).crowd);
  const placed = useStore(
    (state) => selectWholeTable(state).spheres.length - selectTableScene(state).spheres.length,
  );
  return (
    <Disclosure summary={controls.crowd} isInUse={crowd.count > 0}>
      {(['count', 'radius', 'speed', 'seed'] as const).map((kind) => (
        <NumberControl
          key={kind}
          kind={kind}
          label={controls.crowdFields[kind]}
          name={`${controls.crowd} ${controls.crowdFields[kind]}`}
          value={crowd[kind]}
          scale={kind === 'count' ? CROWD_SCALE : undefined}
          // Those that were taken out had their places in another crowd.
          edit={(scene, value) => ({
            ...scene,
            crowd: {
              ...scene.crowd,
              [kind]: value,
              ...(value !== scene.crowd[kind] && kind !== 'speed' && { taken: [] }),
            },
          })}
        />
      ))}
      {placed < crowd.count && <p className={common.note}>{controls.fits(numbers.input(placed))}</p>}
    </Disclosure>
  );
}

function FixedStepControls() {
  const { controls, fixed } = useText().table;
  const stepRate = useStore((state) => state.table.display.stepRate);
  return (
    <div className={styles.fixed}>
      <Toggle
        label={controls.fixedStep}
        isOn={stepRate !== null}
        onChange={(isOn) => setDisplay('table', { stepRate: isOn ? FIRST_STEP_RATE : null })}
      />
      {stepRate !== null && (
        <>
          <CountControl
            label={controls.stepRate}
            value={stepRate}
            range={STEP_RATES}
            onChange={(rate) => setDisplay('table', { stepRate: rate })}
          />
          <p className={common.note}>{fixed.note}</p>
        </>
      )}
    </div>
  );
}

const TableKeys = () => <KeyList rows={useStore(selectTableKeys)} />;

export function TableControls({ className }: { readonly className?: string }) {
  const { shell, help } = useText();
  return (
    <aside className={classes(shared.controls, className)} aria-label={shell.controls}>
      <div>
        <Tools />
        <ItemControls />
      </div>
      <WholeTableControls />
      <FixedStepControls />
      <CrowdControls />
      <div className={shared.keys}>
        <h2 className={common.caption}>{help.keysTitle}</h2>
        <TableKeys />
      </div>
    </aside>
  );
}
