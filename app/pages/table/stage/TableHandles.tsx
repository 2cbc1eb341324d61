import type { TableHandle } from '../../../../src/table/handles.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { Handle, type Knob } from '../../common/stage/Handle.tsx';
import { selectTableHandles } from './handle-places.ts';

const KNOBS: Partial<Record<TableHandle, Knob>> = {
  arrow: 'round',
  rim: 'square',
  from: 'round',
  to: 'round',
};

export function TableHandles() {
  const { table } = useText();
  return useStore(selectTableHandles).map(({ id, item: { kind, index }, at, isParked }) => (
    <Handle
      key={id}
      {...{ id, ...at }}
      label={id === 'whole' ? table[kind](index + 1) : table.handles[id](index + 1)}
      knob={isParked ? 'parked' : KNOBS[id]}
      ink={kind === 'wall' ? 'end' : 'sphere1'}
    />
  ));
}
