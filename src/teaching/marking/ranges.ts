// A range is right when its ends are. An end that the letter has in any case, such as e ≤ 1, may be left unsaid.
import type { Stretch } from '../../algebra/regions.ts';
import type { Language } from '../../language/languages.ts';
import { readRange, type WrittenStretch } from '../../language/read-range.ts';
import type { RangeQuestion } from '../../working/question.ts';
import { agrees } from './closeness.ts';
import type { Marking } from './marking.ts';

const ENDS = ['lower', 'upper'] as const;
type End = (typeof ENDS)[number];

const endOf = ({ from, to, hasFrom, hasTo }: Stretch, end: End) =>
  end === 'lower' ? { at: from, isIncluded: hasFrom } : { at: to, isIncluded: hasTo };

function markEnd(written: WrittenStretch, wanted: Stretch, end: End, question: RangeQuestion): Marking {
  const [typed, { at, isIncluded }, bound] = [written[end], endOf(wanted, end), endOf(question.bounds, end)];
  if (!typed) {
    const isBound = !at || (bound.at?.compare(at) === 0 && bound.isIncluded === isIncluded);
    return isBound ? { kind: 'right' } : { kind: 'missingEnd', end };
  }
  if (!at || !agrees(typed.part, at, question))
    return at && agrees(typed.part, at, question, 1) ? { kind: 'rounded' } : { kind: 'wrongEnd', end };
  return typed.isIncluded === isIncluded
    ? { kind: 'right' }
    : { kind: isIncluded ? 'endIncluded' : 'endExcluded', end };
}

/** The nearest to right comes first. */
const FAULTS = ['right', 'endIncluded', 'endExcluded', 'rounded', 'missingEnd', 'wrongEnd'];
const gravity = ({ kind }: Marking) => FAULTS.indexOf(kind);

function markStretch(written: WrittenStretch, wanted: Stretch, question: RangeQuestion): Marking {
  const [lower, upper] = [
    markEnd(written, wanted, 'lower', question),
    markEnd(written, wanted, 'upper', question),
  ];
  const isTurned = ENDS.some((end) => {
    const [typed, { at }] = [written[end], endOf(wanted, end === 'lower' ? 'upper' : 'lower')];
    return typed && at && agrees(typed.part, at, question) && wanted.from?.compare(wanted.to ?? -1) !== 0;
  });
  if (isTurned) return { kind: 'otherSide' };
  const [lesser = lower, worse = upper] = [lower, upper].toSorted(
    (one, other) => gravity(one) - gravity(other),
  );
  return lesser.kind === 'wrongEnd' ? { kind: 'wrong' } : worse;
}

export function markRange(text: string, language: Language, question: RangeQuestion): Marking {
  const { letter, stretches } = question;
  const { value, refusal } = readRange(text, letter, { ...question, language });
  if (refusal) return { kind: 'unreadable', refusal };
  const start = ({ lower }: WrittenStretch) => lower?.part.number.toNumber() ?? -Number.MAX_VALUE;
  const typed = value.toSorted((one, other) => start(one) - start(other));
  if (typed.length !== stretches.length) {
    const isPart = typed.every((each) =>
      stretches.some((wanted) => markStretch(each, wanted, question).kind === 'right'),
    );
    return { kind: isPart && typed.length < stretches.length ? 'oneOfSeveral' : 'wrong' };
  }
  const marks = stretches.map((wanted, place) => markStretch(typed[place] ?? {}, wanted, question));
  return marks.find(({ kind }) => kind !== 'right') ?? { kind: 'right' };
}
