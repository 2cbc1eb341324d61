import { TURNS } from '../../../../src/drawing/projection.ts';
import { turnTo } from '../../../store/camera.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import styles from '../../common/stage/Stage.module.css';

const NAMES = Object.keys(TURNS) as (keyof typeof TURNS)[];

/** The square views of space. Pressing the one that is showing goes back to the slanted view. */
export function TurnTools() {
  const { stage } = useText();
  const current = useStore(({ explore: { display } }) =>
    NAMES.find((name) => TURNS[name].yaw === display.yaw && TURNS[name].pitch === display.pitch),
  );
  return (
    <div className={styles.turns} role="group" aria-label={stage.view}>
      {NAMES.map((name) => (
        <Button
          key={name}
          aria-pressed={name === current}
          onClick={({ detail }) => detail < 2 && turnTo(name === current ? null : TURNS[name])}
        >
          {stage.turns[name]}
        </Button>
      ))}
    </div>
  );
}
