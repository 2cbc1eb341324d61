import { LOOKS } from '../../src/figure/motion-shapes.ts';
import type { Mark } from '../../src/figure/shapes.ts';
import { vec } from '../../src/math/vector.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { useReveal, useText } from '../store/selectors.ts';
import { SvgMarks } from '../ui/SvgMarks.tsx';

const DISC = { kind: 'circle', centre: vec(9, 9), radius: 7 } as const;

const ENTRIES: readonly { name: 'start' | 'impact' | 'end' | 'path'; reveal: number; marks: Mark[] }[] = [
  { name: 'start', reveal: REVEAL.nothing, marks: [{ ...DISC, ...LOOKS.start }] },
  { name: 'impact', reveal: REVEAL.when, marks: [{ ...DISC, ...LOOKS.impact, width: 2, dash: [4, 3.33] }] },
  { name: 'end', reveal: REVEAL.where, marks: [{ ...DISC, ...LOOKS.end, width: 2 }] },
  {
    name: 'path',
    reveal: REVEAL.when,
    marks: [{ kind: 'path', points: [vec(0, 9), vec(18, 9)], ...LOOKS.path }],
  },
];

export function Legend() {
  const { stage } = useText();
  const reveal = useReveal();
  return (
    <ul className="legend" aria-label={stage.legend}>
      {ENTRIES.filter((entry) => entry.reveal <= reveal).map(({ name, marks }) => (
        <li key={name}>
          <svg viewBox="0 0 18 18" aria-hidden>
            <SvgMarks marks={marks} />
          </svg>
          {stage.labels[name]}
        </li>
      ))}
    </ul>
  );
}
