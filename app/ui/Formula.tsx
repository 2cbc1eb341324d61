import { Fragment, memo } from 'react';
import type { Language } from '../../src/language/languages.ts';
import { splitFormulas } from '../../src/working/inline-formulas.ts';
import { piecesOf, sidesOf, type Piece } from '../../src/working/line-breaks.ts';
import { rowKey, type Row } from '../../src/working/tokens.ts';
import { classes } from './classes.ts';
import styles from './Formula.module.css';
import { writeMathml } from './mathml.tsx';

interface PieceProps {
  readonly row: Row;
  readonly language: Language;
}

// Most of a line is symbols, which stay the same throughout a drag.
const MathPiece = memo(
  ({ row, language }: PieceProps) => <math displaystyle="true">{writeMathml(row, language)}</math>,
  (before, after) => before.language === after.language && rowKey(before.row) === rowKey(after.row),
);

interface Props extends PieceProps {
  /** The width to wrap at, in digits. */
  readonly room: number;
  readonly unit?: string;
  readonly className?: string;
}

export function Formula({ row, language, room, unit, className }: Props) {
  const sides = row.length > 0 ? sidesOf(row, room, language) : [[]];
  // A unit goes to the next line with its number.
  if (unit) sides.at(-1)?.push(row.length > 0 ? `\u00a0${unit}` : unit);
  const nodeOf = (piece: Piece, index: number) =>
    typeof piece === 'string' ? (
      <span key={index}>{piece}</span>
    ) : (
      <MathPiece key={index} row={piece} language={language} />
    );
  return (
    <div className={classes(styles.formula, className)} translate="no">
      {sides.map(([first = '', ...rest], index) =>
        rest.length === 0 ? (
          nodeOf(first, index)
        ) : (
          <span key={index} className={styles.side}>
            {[first, ...rest].map(nodeOf)}
          </span>
        ),
      )}
    </div>
  );
}

/** Short enough for the narrowest column. */
const INLINE_ROOM = 24;

/** A message with its formulas typeset. Each run of words has an element of its own, which a translator may rewrite. */
export const Prose = memo(function Prose({
  text,
  language,
}: {
  readonly text: string;
  readonly language: Language;
}) {
  return splitFormulas(text).map((part, index) =>
    typeof part === 'string' ? (
      <span key={index}>{part}</span>
    ) : (
      <span key={index} className={styles.inline} translate="no">
        {(rowKey(part).length < 2 * INLINE_ROOM ? [part] : piecesOf(part, INLINE_ROOM, language)).map(
          (piece, place) => (
            <Fragment key={place}>
              {typeof piece === 'string' ? piece : <math>{writeMathml(piece, language)}</math>}
            </Fragment>
          ),
        )}
      </span>
    ),
  );
});
