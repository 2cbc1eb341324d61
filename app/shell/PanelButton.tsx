import { Sigma, SlidersHorizontal } from 'lucide-react';
import { useText } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

/** Folds a side panel away, or brings it back. */
export function PanelButton({ panel }: { readonly panel: 'showsControls' | 'showsMathematics' }) {
  const { controls, shell } = useText();
  const isShown = useStore((state) => state[panel]);
  const look =
    panel === 'showsControls'
      ? { icon: SlidersHorizontal, label: controls.title }
      : { icon: Sigma, label: shell.mathematics };
  return (
    <Button
      {...look}
      className="panel-button"
      aria-expanded={isShown}
      onClick={() => setState({ [panel]: !isShown })}
    />
  );
}
