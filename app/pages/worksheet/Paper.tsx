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

/**
 * Paper is black on white in either theme. It is a table because browsers repeat a table's head on every page, and
 * the page's counter is named after the part so that each variant and each key counts from 1.
 */
function Pages({ children, ...part }: SheetPart & { readonly children: ReactNode }) {
  const name = `${part.isKey ? 'key' : 'problems'}${part.variant ?? 0}`;
  const rule = `@page ${name} { counter-increment: ${name}; @bottom-right {
    content: '${useText().exercises.page} ' counter(${name}); font: 9pt sans-serif; } }`;
  return (
    <div className={styles.paper} style={{ ...inksOf(PALETTES.print), page: name }}>
      <style>{rule}</style>
      <div className={styles.table}>
        <div className={styles.runningHead}>
          <SheetHead {...part} />
        </div>
        <div className={styles.body}>{children}</div>
      </div>
    </div>
  );
}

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
    <Pages {...part}>
      <p className={styles.nameLine}>{useText().worksheet.name}</p>
      <Conventions exercises={exercises} />
      {exercises.map((exercise, index) => (
        <div key={index} className={styles.exercise} data-long={isLong(exercise) || undefined}>
          <Statement exercise={exercise} number={index + 1} />
        </div>
      ))}
    </Pages>
  );
}

export function KeyPages({ exercises, ...part }: Props) {
  return (
    <Pages {...part} isKey>
      <div className={styles.keyColumns}>
        {exercises.map((exercise, index) => (
          <WorkedAnswer key={index} exercise={exercise} number={index + 1} />
        ))}
      </div>
    </Pages>
  );
}

export interface PrintedProps extends Pick<SheetPart, 'title' | 'number'> {
  readonly variants: readonly (readonly Exercise[])[];
  readonly withKey: boolean;
}

/** Every variant, then every key. `limit` stops them after that many problems. */
export function PrintedSheets({
  variants,
  withKey,
  limit = Infinity,
  ...head
}: PrintedProps & { readonly limit?: number }) {
  const parts = variants.map((exercises, index) => ({
    exercises: exercises.slice(0, Math.max(0, limit - variants.slice(0, index).flat().length)),
    variant: variants.length > 1 ? index : null,
  }));
  return (withKey ? [ProblemPages, KeyPages] : [ProblemPages]).map((Kind, kind) =>
    parts.map((part, index) => <Kind key={`${kind}-${index}`} {...head} {...part} />),
  );
}
