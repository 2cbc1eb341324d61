import { memo } from 'react';
import { setView } from '../store/navigation.ts';
import { useText, useView } from '../store/selectors.ts';

interface Props {
  /** One character for each N from 1: "1" when it catches. A string, so that an unchanged strip is not redrawn. */
  readonly catches: string;
  readonly isLocked: boolean;
}

/** A cell can be clicked as a shortcut; the Substeps slider is the full-size way to the same choice. */
export const Strip = memo(function Strip({ catches, isLocked }: Props) {
  const { tunnelling } = useText();
  const current = useView('substeps');
  return (
    <div className="strip">
      <ol aria-label={tunnelling.strip}>
        {Array.from(catches, (flag, index) => (
          <li
            key={index}
            className={flag === '1' ? 'caught' : 'missed'}
            aria-label={tunnelling.cell(index + 1, flag === '1')}
            aria-current={index + 1 === current}
            onClick={isLocked ? undefined : () => setView({ substeps: index + 1 })}
          >
            {index + 1}
          </li>
        ))}
      </ol>
      <p className="bar-key" aria-hidden>
        <span>
          <i className="caught" /> {tunnelling.key.caught}
        </span>
        <span>
          <i className="missed" /> {tunnelling.key.missed}
        </span>
      </p>
    </div>
  );
});
