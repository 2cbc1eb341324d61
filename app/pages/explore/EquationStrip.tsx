import { ArrowDownToLine } from 'lucide-react';
import { functionRow } from '../../../src/explore/steps/equation.ts';
import { useLocale, useRevealed, useText } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Formula } from '../../ui/Formula.tsx';
import styles from './EquationStrip.module.css';

function Equation() {
  const [{ equation }, { language }] = [useRevealed(), useLocale()];
  return equation && <Formula row={functionRow(equation)} language={language} room={24} />;
}

/** On a phone it stays under the stage, so that a slider, the picture and the equation are seen together. */
export function EquationStrip() {
  return (
    <div className={styles.strip}>
      <div className={styles.equation}>
        <Equation />
      </div>
      <Button
        icon={ArrowDownToLine}
        label={useText().shell.toMathematics}
        onClick={() => document.getElementById('mathematics')?.scrollIntoView()}
      />
    </div>
  );
}
