import { Hand, Minus, Plus, Scan, ZoomIn } from 'lucide-react';
import { COUNTS } from '../../../../src/explore/display.ts';
import { ORIGIN } from '../../../../src/math/vector.ts';
import { fit, moveCamera, setPanning } from '../../../store/camera.ts';
import { setCount } from '../../../store/explore/display.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Popover } from '../../../ui/Popover.tsx';
import { CountControl } from '../CountControl.tsx';
import styles from './Stage.module.css';

const ZOOM = 1.5;

function TurnControl({ name }: { readonly name: 'yaw' | 'pitch' }) {
  return (
    <CountControl
      label={useText().stage[name]}
      range={COUNTS[name].range}
      value={useStore((state) => state.explore.display[name])}
      onChange={(degrees) => setCount(name, degrees)}
    />
  );
}

export function CameraTools({ isInSpace }: { readonly isInSpace: boolean }) {
  const { stage, graph } = useText();
  const panning = useStore((state) => state.camera.panning);
  const isUsers = useStore((state) => state.camera.isUsers);
  const isCloseUp = useStore((state) => state.camera.closeUp !== null);
  return (
    <div className={styles.tools}>
      {isCloseUp && <span className={styles.closeUp}>{graph.closeUp}</span>}
      {panning && <Button icon={Hand} label={stage.pan} aria-pressed onClick={() => setPanning(false)} />}
      {isUsers && <Button icon={Scan} label={stage.fit} onClick={fit} />}
      <Popover button={{ icon: ZoomIn, label: stage.view }} label={stage.view}>
        <Button look="item" icon={Plus} onClick={() => moveCamera(ORIGIN, ZOOM)}>
          {stage.zoomIn}
        </Button>
        <Button look="item" icon={Minus} onClick={() => moveCamera(ORIGIN, 1 / ZOOM)}>
          {stage.zoomOut}
        </Button>
        <Button look="item" icon={Scan} data-closes onClick={fit}>
          {stage.fitScene}
        </Button>
        {!panning && (
          <Button look="item" icon={Hand} data-closes onClick={() => setPanning(true)}>
            {stage.pan}
          </Button>
        )}
        {isInSpace && (
          <div className={styles.turnControls}>
            <TurnControl name="yaw" />
            <TurnControl name="pitch" />
          </div>
        )}
      </Popover>
    </div>
  );
}
