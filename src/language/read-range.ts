// A range as a pupil writes it: e > 1/3, 1/3 < e ≤ 1, "e > 1/3 and e <= 1", ]1/3 ; 1], or several joined by "or".
import { readAnswer, type AnswerContext, type AnswerPart } from './read-answer.ts';
import { parseAnswerFormula } from './reader/answer-formula.ts';
import { cleaned } from './reader/characters.ts';
import { attempt, refuse } from './reader/refuse.ts';
import type { Reading } from './refusal.ts';

export interface WrittenEnd {
  readonly part: AnswerPart;
  readonly isIncluded: boolean;
}

/** An end that is missing was left unsaid, or is infinite. */
export interface WrittenStretch {
  readonly lower?: WrittenEnd;
  readonly upper?: WrittenEnd;
}

const INFINITY = /^[+-]? ?(?:∞|inf(?:inity|ini)?|oo)$/i;
const INTERVAL = /^(?:\S{1,6}? ?(?:∈|in |dans |appartient à ) ?)?([[\](])(.+)([[\])])$/;

function readEnd(text: string, isIncluded: boolean, context: AnswerContext): WrittenEnd | undefined {
  if (INFINITY.test(cleaned(text))) return undefined;
  const { value: [part, other] = [], refusal } = readAnswer([text], context);
  return part && !other ? { part, isIncluded } : refuse(refusal?.kind === 'empty' ? undefined : refusal);
}

function readInterval(text: string, context: AnswerContext): WrittenStretch | undefined {
  const [, open, inside = '', close] = /[<>≤≥=]/.test(text) ? [] : (INTERVAL.exec(text) ?? []);
  const ends = [';', ', ', ','].map((mark) => inside.split(mark)).find(({ length }) => length === 2);
  return (
    ends && {
      lower: readEnd(ends[0] ?? '', open === '[', context),
      upper: readEnd(ends[1] ?? '', close === ']', context),
    }
  );
}

/** One chain of inequalities. With no letter, as in "> 1/3", the letter is meant. */
function readChain(text: string, letter: string, context: AnswerContext): WrittenStretch[] {
  const pieces = text.split(/([<>≤≥=])/).map((piece) => piece.trim());
  const isLetter = (piece: string) => {
    const formula = attempt(() => parseAnswerFormula(cleaned(piece), [letter], context)).value?.formula;
    return formula?.op === 'letter' && formula.name === letter;
  };
  const at = pieces[0] === '' ? 0 : pieces.findIndex(isLetter);
  if (at < 0 || pieces.length < 3 || at > 2 || pieces.length - at > 3) refuse();
  return [-1, 1].flatMap((side): WrittenStretch[] => {
    const [sign, bound] = [pieces[at + side], pieces[at + 2 * side]];
    if (sign === undefined || bound === undefined) return [];
    const end = readEnd(bound, '≤≥='.includes(sign), context);
    if (sign === '=') return [{ lower: end, upper: end }];
    return ['<≤'.includes(sign) === side > 0 ? { upper: end } : { lower: end }];
  });
}

/** Of two bounds on one side, the tighter holds. */
function tighter(one: WrittenEnd | undefined, other: WrittenEnd | undefined, side: number) {
  if (!one || !other) return one ?? other;
  const order = side * one.part.number.compare(other.part.number);
  return order < 0 || (order === 0 && !one.isIncluded) ? one : other;
}

function readStretches(text: string, letter: string, context: AnswerContext): WrittenStretch[] {
  const interval = readInterval(text, context);
  if (interval) return [interval];
  const bounds = text
    .split(/ (?:and|et|but|mais|with|avec) |[;&∧]|, |(?<=\d),(?=\p{L})|(?<=\p{L}),/iu)
    .flatMap((chain) => readChain(chain, letter, context));
  const [lower, upper] = [
    bounds.reduce<WrittenEnd | undefined>((end, each) => tighter(end, each.lower, -1), undefined),
    bounds.reduce<WrittenEnd | undefined>((end, each) => tighter(end, each.upper, 1), undefined),
  ];
  // "k < 2, k > 5" lists two stretches.
  const isList =
    lower && upper && lower.part.number.compare(upper.part.number) > 0 && /[;,]| and | et /i.test(text);
  return isList ? [{ upper }, { lower }] : [{ lower, upper }];
}

export const readRange = (typed: string, letter: string, context: AnswerContext): Reading<WrittenStretch[]> =>
  attempt(() => {
    if (cleaned(typed) === '') refuse({ kind: 'empty' });
    return typed
      .replace(/[＜＞＝]/g, (sign) => sign.normalize('NFKC'))
      .replace(/< ?=|= ?<|[⩽≦]/g, '≤')
      .replace(/> ?=|= ?>|[⩾≧]/g, '≥')
      .replace(/\s+/g, ' ')
      .replace(/\. ?$/, '')
      .split(/ (?:or|ou) |[∪∨]|(?<=[[\])]) ?U ?(?=[[\](])/i)
      .flatMap((each) => readStretches(each.trim(), letter, context));
  });
