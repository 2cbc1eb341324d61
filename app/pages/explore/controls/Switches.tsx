import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import {
  canSwitch,
  SWITCH_NAMES,
  SWITCHES,
  type SwitchName,
  type TabName,
} from '../../../../src/explore/display.ts';
import { Scene } from '../../../../src/explore/scene.ts';
import { setSwitch } from '../../../store/explore/display.ts';
import { selectRevealed } from '../../../store/explore/selectors.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { Toggle } from '../../../ui/Toggle.tsx';
import styles from './Switches.module.css';

function Switch({ name }: { readonly name: SwitchName }) {
  return (
    <Toggle
      label={useText().switches[name]}
      isOn={useStore((state) => state.explore.display[name])}
      disabled={useStore((state) => !canSwitch(name, selectRevealed(state)))}
      onChange={(isOn) => setSwitch(name, isOn)}
    />
  );
}

/** The switches of one tab; with none named, those of the timeline. */
export const Switches = memo(function Switches({ tab }: { readonly tab?: TabName }) {
  const { when } = useText();
  const isOffered = (name: SwitchName, scene: Scene) =>
    SWITCHES[name].tab === tab && (SWITCHES[name].suits?.(scene) ?? true);
  // The committed scene, or a switch could come and go under a slider that is being held.
  const names = useStore(
    useShallow((state) => SWITCH_NAMES.filter((name) => isOffered(name, state.explore.committed))),
  );
  const switches = names.map((name) => <Switch key={name} name={name} />);
  if (!tab || switches.length === 0) return switches;
  return (
    <div className={styles.switches} role="group" aria-label={when.views}>
      {switches}
    </div>
  );
});
