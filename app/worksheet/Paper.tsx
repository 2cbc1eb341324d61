import type { CSSProperties, ReactNode } from 'react';
import { PALETTES } from '../../src/figure/palette.ts';
import type { Exercise } from '../../src/teaching/generator.ts';
import { useText } from '../store/selectors.ts';
import { SheetHead, type SheetPart } from './SheetHead.tsx';
import { Statement } from './Statement.tsx';
import { WorkedAnswer } from './WorkedAnswer.tsx';

/** Paper is black on white in either theme. */
const INKS = Object.fromEntries(
  Object.entries(PALETTES.print).map(([ink, colour]) => [`--${ink}`, colour]),
) as CSSProperties;

const Page = ({ children }: { readonly children: ReactNode }) => (
  <div className="paper" style={INKS}>
    {children}
  </div>
);

interface Props extends SheetPart {
  readonly exercises: readonly Exercise[];
}

export function ProblemPages({ exercises, ...part }: Props) {
  const { worksheet } = useText();
  return (
    <Page>
      <SheetHead {...part} />
      <p className="name-line">{worksheet.name}</p>
      <p className="conventions">{worksheet.conventions}</p>
      {exercises.map((exercise, index) => (
        <div key={index} className={`exercise ${exercise.topic}-exercise`}>
          <Statement exercise={exercise} number={index + 1} />
        </div>
      ))}
    </Page>
  );
}

export function KeyPages({ exercises, ...part }: Props) {
  return (
    <Page>
      <SheetHead {...part} isKey />
      <div className="key-columns">
        {exercises.map((exercise, index) => (
          <WorkedAnswer key={index} exercise={exercise} number={index + 1} />
        ))}
      </div>
    </Page>
  );
}
