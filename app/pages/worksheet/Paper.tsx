import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { PALETTES } from '../../../src/drawing/palette.ts';
import { BOUNCE_ASKS } from '../../../src/explore/questions/asks.ts';
import { wordConventions } from '../../../src/teaching/exercise-text.ts';
import { placeExercises, type Exercise } from '../../../src/teaching/exercise.ts';
import { asksAny } from '../../../src/working/question.ts';
import { useLocale, useText } from '../../store/hooks.ts';
import { inksOf } from '../../ui/inks.ts';
import { Message } from '../common/Message.tsx';
import { cutIntoLeaves } from './leaves.ts';
import styles from './Sheet.module.css';
import { SheetHead, type SheetPart } from './SheetHead.tsx';
import { Statement } from './Statement.tsx';
import { WorkedAnswer } from './WorkedAnswer.tsx';

/**
 * Paper is black on white in either theme. It is a table because browsers repeat a table's head on every page, and
 * the page's counter is named after the part so that each variant and each key counts from 1.
 */
function Pages({ children, ...part }: SheetPart & { readonly children: ReactNode }) {
  const { page, blankPage } = useText().exercises;
  const name = `${part.isKey ? 'key' : 'problems'}${part.variant ?? 0}`;
  const rule = `@page ${name} { counter-increment: ${name}; @bottom-right {
    content: '${page} ' counter(${name}); font: 9pt sans-serif; } }`;
  return (
    <div className={styles.paper} style={{ ...inksOf(PALETTES.print), page: name }}>
      <style>{rule}</style>
      <div className={styles.table}>
        <div className={styles.runningHead} data-running-head>
          <SheetHead {...part} />
        </div>
        <div className={styles.body} data-body>
          {children}
        </div>
      </div>
      {!part.isKey && <p className={styles.blank}>{blankPage}</p>}
    </div>
  );
}

export const Conventions = ({ exercises }: { readonly exercises: readonly Exercise[] }) => (
  <p className={styles.conventions}>
    <Message text={wordConventions(exercises, useLocale())} />
  </p>
);

interface Props extends SheetPart {
  readonly exercises: readonly Exercise[];
}

const isLong = (exercise: Exercise) => exercise.page === 'explore' && asksAny(exercise, BOUNCE_ASKS);

export function ProblemPages({ exercises, ...part }: Props) {
  return (
    <Pages {...part} number={undefined}>
      <p className={styles.nameLine}>{useText().worksheet.name}</p>
      <Conventions exercises={exercises} />
      {placeExercises(exercises).map((placed, index) => (
        <div
          key={index}
          className={styles.exercise}
          data-problem
          data-long={isLong(placed.exercise) || undefined}
        >
          <Statement {...placed} />
        </div>
      ))}
    </Pages>
  );
}

export function KeyPages({ exercises, ...part }: Props) {
  return (
    <Pages {...part} isKey>
      <div className={styles.keyColumns}>
        {placeExercises(exercises).map((placed, index) => (
          <WorkedAnswer key={index} {...placed} />
        ))}
      </div>
    </Pages>
  );
}

export interface PrintedProps extends Pick<SheetPart, 'title' | 'number'> {
  readonly variants: readonly (readonly Exercise[])[];
  readonly isKey: boolean;
}

/** Every variant, or every key. `limit` stops them after that many problems. */
export function PrintedSheets({
  variants,
  isKey,
  limit,
  ...head
}: PrintedProps & { readonly limit: number }) {
  const ref = useRef<HTMLDivElement>(null);
  const isWhole = limit >= variants.flat().length;
  useLayoutEffect(() => {
    if (ref.current && isWhole && !isKey) cutIntoLeaves(ref.current);
  });
  const Kind = isKey ? KeyPages : ProblemPages;
  return (
    <div ref={ref} className={styles.printed} data-measured={!isKey || undefined}>
      {variants.map((exercises, index) => (
        <Kind
          key={index}
          {...head}
          exercises={exercises.slice(0, Math.max(0, limit - variants.slice(0, index).flat().length))}
          variant={variants.length > 1 ? index : null}
        />
      ))}
    </div>
  );
}
