import { SUBSTEPS } from '../../src/physics/sweep/sampling.ts';
import { setView } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';
import { CountControl } from './CountControl.tsx';

export function SubstepsControl() {
  return (
    <CountControl
      label={useText().tunnelling.substeps}
      range={SUBSTEPS}
      value={useView('substeps')}
      onChange={(substeps) => setView({ substeps })}
    />
  );
}
