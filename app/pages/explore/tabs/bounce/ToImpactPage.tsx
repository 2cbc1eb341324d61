import { ArrowRight } from 'lucide-react';
import { hindranceOf } from '../../../../../src/handover/bounce-to-impact.ts';
import { selectRevealed } from '../../../../store/explore/selectors.ts';
import { useStore, useText } from '../../../../store/hooks.ts';
import { openBounceAsImpact } from '../../../../store/navigation.ts';
import { Button } from '../../../../ui/Button.tsx';
import common from '../../../../ui/text.module.css';
import styles from './Bounce.module.css';

export function ToImpactPage() {
  const words = useText().impact.fromExplore;
  const offer = useStore((state) => {
    const { where } = selectRevealed(state);
    return where?.outcome === 'hit' ? (hindranceOf(where) ?? 'open') : null;
  });
  if (offer !== 'open') return offer && <p className={common.note}>{words[offer]}</p>;
  return (
    <Button
      className={styles.toImpact}
      icon={ArrowRight}
      look="outlined"
      isIconLast
      onClick={openBounceAsImpact}
    >
      {words.open}
    </Button>
  );
}
