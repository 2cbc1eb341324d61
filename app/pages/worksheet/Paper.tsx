import type { ReactNode } from 'react';
import { PALETTES } from '../../../src/figure/palette.ts';
import { asksAny, BOUNCE_ASKS, type Exercise } from '../../../src/teaching/exercise.ts';
import { conventionsOf } from '../../../src/teaching/exercise-text.ts';
import { useLocale, useText } from '../../store/hooks.ts';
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

export const Conventions = ({ exercises }: { readonly exercises: readonly Exercise[] }) => (
  <p className={styles.conventions}>
    <Message text={conventionsOf(exercises, useLocale())} />
  </p>
);

interface Props extends SheetPart {
  readonly exercises: readonly Exercise[];
}

const isLong = (exercise: Exercise) => exercise.page === 'explore' && asksAny(exercise, BOUNCE_ASKS);

export function ProblemPages({ exercises, ...part }: Props) {
  return (
    <Page>
      <SheetHead {...part} />
      <p className={styles.nameLine}>{useText().worksheet.name}</p>
      <Conventions exercises={exercises} />
      {exercises.map((exercise, index) => (
        <div key={index} className={styles.exercise} data-long={isLong(exercise) || undefined}>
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

interface PrintedProps extends Pick<SheetPart, 'title' | 'number'> {
  readonly variants: readonly (readonly Exercise[])[];
  readonly withKey: boolean;
}

/** Every variant, then every key. */
export function PrintedSheets({ variants, withKey, ...head }: PrintedProps) {
  return (withKey ? [ProblemPages, KeyPages] : [ProblemPages]).map((Pages, kind) =>
    variants.map((exercises, index) => (
      <Pages key={`${kind}-${index}`} {...head} exercises={exercises} variant={variants.length > 1 ? index : null} />
    )),
  );
}
