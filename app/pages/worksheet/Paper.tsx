import type { ReactNode } from 'react';
import { PALETTES } from '../../../src/figure/palette.ts';
import type { Exercise } from '../../../src/teaching/generator.ts';
import { useText } from '../../store/hooks.ts';
import { inksOf } from '../../ui/inks.ts';
import { Message } from '../common/Message.tsx';
import styles from './Sheet.module.css';
import { SheetHead, type SheetPart } from './SheetHead.tsx';
import { Statement } from './Statement.tsx';
import { WorkedAnswer } from './WorkedAnswer.tsx';

/** Paper is black on white in either theme. */
const Page = ({ children }: { readonly children: ReactNode }) => (
  <div className={styles.paper} style={inksOf(PALETTES.print)}>
    {children}
  </div>
);

export const Conventions = () => (
  <p className={styles.conventions}>
    <Message text={useText().worksheet.conventions} />
  </p>
);

interface Props extends SheetPart {
  readonly exercises: readonly Exercise[];
}

export function ProblemPages({ exercises, ...part }: Props) {
  return (
    <Page>
      <SheetHead {...part} />
      <p className={styles.nameLine}>{useText().worksheet.name}</p>
      <Conventions />
      {exercises.map((exercise, index) => (
        <div key={index} className={styles.exercise} data-topic={exercise.topic}>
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
      <div className={styles.keyColumns}>
        {exercises.map((exercise, index) => (
          <WorkedAnswer key={index} exercise={exercise} number={index + 1} />
        ))}
      </div>
    </Page>
  );
}
