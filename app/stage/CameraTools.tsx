import { Hand, Minus, Plus, Scan } from 'lucide-react';
import { zoomed } from '../../src/figure/camera.ts';
import { fit } from '../store/editing.ts';
import { useText } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

const ZOOM = 1.5;
const zoom = (factor: number) => setState(({ camera }) => ({ camera: zoomed(camera, factor) }));

export function CameraTools() {
  const { stage } = useText();
  const panning = useStore((state) => state.panning);
  return (
    <div className="camera-tools">
      <Button icon={Plus} label={stage.zoomIn} onClick={() => zoom(ZOOM)} />
      <Button icon={Minus} label={stage.zoomOut} onClick={() => zoom(1 / ZOOM)} />
      <Button icon={Scan} label={stage.fit} onClick={fit} />
      <Button
        icon={Hand}
        label={stage.pan}
        aria-pressed={panning}
        onClick={() => setState({ panning: !panning })}
      />
    </div>
  );
}
