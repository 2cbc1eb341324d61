// How near a typed number must be. Some roundings are always right, and so is whatever is closer than one of them.
import type { AnswerPart } from '../../language/read-answer.ts';
import { Exact } from '../../math/exact.ts';
import { digitCount } from '../../math/integers.ts';
import { unitOf } from '../../math/units.ts';
import type { Expected } from '../../working/question.ts';

export const FEWEST_DIGITS = 3;
/** A calculator cuts its last digit off. */
export const CALCULATOR_ERROR = 1e-9;
/** Under this many minutes, the nearest one would say too little. */
const FEWEST_MINUTES = 5;

export type Scale = Pick<Expected, 'form' | 'dimension' | 'system'>;

function isRoundingOf({ number, isCutOff }: AnswerPart, value: Exact, fewestDigits: number): boolean {
  const decimal = number.toDecimal();
  if (!decimal || number.sign !== value.sign) return false;
  const rounded = value.round(Math.max(fewestDigits, digitCount(decimal.units)));
  const shortfall = value.abs().minus(number.abs());
  const lastPlace = Exact.of({ units: 1n, power: rounded.power });
  if (isCutOff && shortfall.sign > 0 && shortfall.compare(lastPlace) < 0) return true;
  // A half may go either way: schools round it up, and many calculators to the even digit.
  return Exact.of(rounded).compare(number) === 0 || shortfall.times(2).compare(lastPlace) === 0;
}

const nearestWhole = (value: Exact) => Exact.ratio(value.plus(0.5).floor());

/** Three digits, in the question's unit or in the one typed; the nearest minute; the nearest degree of a bearing. */
function roundingsOf(truth: Exact, typedUnit: Exact, { form, dimension, system = 'm' }: Scale): Exact[] {
  const minutes = dimension === 'time' && unitOf(dimension, system)?.symbol === 'h' && truth.times(60);
  return [
    Exact.of(truth.round(FEWEST_DIGITS)),
    Exact.of(truth.over(typedUnit).round(FEWEST_DIGITS)).times(typedUnit),
    truth.times(1 + CALCULATOR_ERROR),
    ...(minutes && minutes.abs().compare(FEWEST_MINUTES) >= 0 ? [nearestWhole(minutes).over(60)] : []),
    ...(form === 'bearing' ? [nearestWhole(truth)] : []),
  ];
}

/** With fewer digits, it says whether the number is a rounding that went too far. */
export function agrees(part: AnswerPart, wanted: Exact, scale: Scale, fewestDigits = FEWEST_DIGITS): boolean {
  const [{ value, number }, { form }] = [part, scale];
  if (!value) return false;
  if (part.byClock) {
    const { period, step } = part.byClock;
    const error = value.minus(wanted);
    return (
      error
        .minus(period.times(nearestWhole(error.over(period))))
        .abs()
        .compare(step.over(2)) <= 0
    );
  }
  // No rounding is this far off, and most wrong answers are.
  const [typed, near] = [value.toNumber(), wanted.toNumber()];
  if (scale.dimension !== 'angle' && Math.abs(typed - near) > Math.abs(near) / (fewestDigits > 1 ? 8 : 2))
    return false;
  const turns =
    form === 'direction' || form === 'bearing' ? value.minus(wanted).over(360).plus(0.5).floor() : 0n;
  const truth = wanted.plus(Exact.ratio(360n * turns));
  const error = value.minus(truth).abs();
  if (error.sign === 0) return true;
  if (form === 'count' || truth.sign === 0) return false;
  const unit = value.sign === 0 ? Exact.of(1) : value.over(number);
  return (
    roundingsOf(truth, unit, scale).some((rounding) => error.compare(rounding.minus(truth).abs()) <= 0) ||
    isRoundingOf(part, truth.over(unit), fewestDigits)
  );
}
