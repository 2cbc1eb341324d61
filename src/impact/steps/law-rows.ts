// Each law as a mark scheme writes it. One layout serves for its letters and for its numbers.
import { acrossOf, ownerOf } from '../../physics/impact/laws.ts';
import type { ImpactAxes, LawName, SizeName, Variable, VelocityName } from '../../physics/impact/types.ts';
import { NEGATIVE, type Row } from '../../working/tokens.ts';
import { squareOf } from '../../working/typeset.ts';
import type { PosedImpact } from '../chain.ts';
import { difference, letter, product, sum, valueRow, wordRow, wrapped } from './rows.ts';
import { lettersOf, velocitySymbol } from './symbols.ts';

export type RowOf = (name: Variable) => Row;

function directionSides(
  impact: PosedImpact,
  { axis }: ImpactAxes,
  name: VelocityName,
  of: RowOf,
  inLetters: boolean,
) {
  const { direction = axis } = impact.problem[name];
  const [along, across] = [direction.dot(axis), direction.dot(acrossOf(axis))];
  const owner = ownerOf(impact.problem, name);
  const [n, t] = [of(`${owner}n`), of(`${owner}t`)];
  if (along.sign === 0) return [n, valueRow(along)];
  return [t, inLetters ? [...n, wordRow('tan'), letter('α')] : product(valueRow(across.over(along)), n)];
}

function sizeSides(
  impact: PosedImpact,
  name: VelocityName | 'impulse',
  of: RowOf,
  inLetters: boolean,
): Row[] {
  const { problem } = impact;
  if (name === 'impulse') {
    const size =
      !inLetters && problem.impulse
        ? valueRow(problem.impulse, lettersOf('momentum', impact))
        : [letter('I')];
    return [sum(squareOf(of('I')), squareOf(of('K'))), squareOf(size)];
  }
  const [{ speed }, owner] = [problem[name], ownerOf(problem, name)];
  const along = squareOf(of(`${owner}n`));
  const size: Row =
    !inLetters && speed
      ? valueRow(speed, lettersOf('speed', impact))
      : [{ kind: 'norm', body: [velocitySymbol(impact, name)] }];
  return [problem.isOblique ? sum(along, squareOf(of(`${owner}t`))) : along, squareOf(size)];
}

/** The two sides. */
export function lawSides(
  impact: PosedImpact,
  frame: ImpactAxes,
  law: LawName | SizeName,
  of: RowOf,
  inLetters: boolean,
): Row[] {
  const { isWall, sticks, speedUnit } = impact.problem;
  const [kind, subject] = law.split('.');
  if (kind === 'direction') return directionSides(impact, frame, subject as VelocityName, of, inLetters);
  if (kind === 'size') return sizeSides(impact, subject as VelocityName | 'impulse', of, inLetters);

  const part = /Across|smooth/.test(law) ? 't' : 'n';
  const velocity = (name: VelocityName) => of(`${ownerOf(impact.problem, name)}${part}`);
  const [u1, u2, v1, v2] = [velocity('u1'), velocity('u2'), velocity('v1'), velocity('v2')];
  if (law.startsWith('smooth')) return law === 'smooth1' ? [v1, u1] : [v2, u2];
  if (law === 'restitution')
    return isWall
      ? [v1, [NEGATIVE, ...product(of('e'), u1)]]
      : [difference(v2, v1), product(of('e'), difference(u1, u2))];

  const [m1, m2] = [of('m1'), of('m2')];
  if (law.startsWith('momentum'))
    return [
      sum(product(m1, u1), product(m2, u2)),
      sticks ? product(sum(m1, m2), v1) : sum(product(m1, v1), product(m2, v2)),
    ];

  const [mass, from, to] = law.startsWith('impulse1') ? [m1, v1, u1] : [m2, u2, v2];
  const change = frame.sense > 0 ? difference(to, from) : difference(from, to);
  // Newton seconds need metres per second.
  const conversion = inLetters || speedUnit.compare(1) === 0 ? [] : [wrapped(valueRow(speedUnit))];
  return [of(part === 'n' ? 'I' : 'K'), product(mass, change, ...conversion)];
}
