// An oblique impact's first and last steps: into parts along and across the line of centres, and back.
import type { ExactVec } from '../../math/exact-vector.ts';
import { acrossOf, ownerOf, velocitiesOf } from '../../physics/impact/laws.ts';
import { velocityAmong } from '../../physics/impact/quantities.ts';
import type { Solving, VelocityName } from '../../physics/impact/types.ts';
import { operator, type Row, type Step } from '../../working/tokens.ts';
import { squareOf } from '../../working/typeset.ts';
import { keyOfPart } from '../scene.ts';
import { degreeForms, equal, product, ratio, resultForms, sum, valueRow, wordRow } from './rows.ts';
import { angleSymbol, isAlongX, lettersOf, velocitySymbol } from './symbols.ts';
import { stepOf, type Writer } from './writer.ts';

const unitRow = (name: 'n' | 't'): Row => [{ kind: 'name', letter: name, vector: true, highlight: 'line' }];
const pairRow = ({ x, y }: ExactVec, letters = ''): Row => [
  { kind: 'tuple', parts: [valueRow(x, letters), valueRow(y, letters)] },
];

/** Given by speed and angle: each component as speed × cosine or sine. */
function componentRows({ impact }: Writer, name: VelocityName, vector: ExactVec): Row[] {
  const letters = lettersOf('speed', impact);
  const angle = impact.setup.givens[keyOfPart(name, 'angle')]?.value;
  const speed = impact.readings[`${name}.speed`] ?? vector.length();
  return (['x', 'y'] as const).map((part) => {
    const symbol = [velocitySymbol(impact, name, part)];
    const results = resultForms([vector[part]], letters);
    if (!angle || speed.sign === 0) return equal(symbol, ...results);
    const ratioName = (part === 'x') === (impact.scene.angles === 'axis') ? 'cos' : 'sin';
    const size = valueRow(speed, letters);
    const worked = angle.toDecimal()
      ? [...size, wordRow(ratioName), ...valueRow(angle), wordRow('°')]
      : product(size, valueRow(vector[part].over(speed)));
    return equal(symbol, worked, ...results);
  });
}

export function resolvingSteps(writer: Writer): Step[] {
  const { impact, frame, text } = writer;
  const { problem } = impact;
  const letters = lettersOf('speed', impact);
  const given = velocitiesOf(problem).flatMap((name) => {
    const { vector } = problem[name];
    return vector ? { name, vector } : [];
  });
  const polar = given.filter(({ name }) => impact.setup.givens[keyOfPart(name, 'angle')]);
  const components = (list: typeof given) =>
    list.flatMap(({ name, vector }) => componentRows(writer, name, vector));
  const lineIs = problem.isWall ? text.wallIs[frame.source] : text.lineIs[frame.source];
  if (isAlongX(frame)) {
    const reason = problem.sticks ? text.inComponents : `${lineIs} ${text.alongX}`;
    return [
      stepOf(
        'resolve',
        { title: text.resolve, reason },
        () => components(given),
        problem.sticks ? [] : ['line'],
      ),
    ];
  }

  const units = { n: frame.axis, t: acrossOf(frame.axis) };
  const parts = ({ name, vector }: (typeof given)[number]) =>
    (['n', 't'] as const).map((part) => {
      const along = (axis: 'x' | 'y') =>
        product(valueRow(vector[axis], letters), valueRow(units[part][axis]));
      return equal(
        writer.symbol(`${name}${part}`),
        [velocitySymbol(impact, name), operator('·'), ...unitRow(part)],
        sum(along('x'), along('y')),
        ...resultForms([vector.dot(units[part])], letters),
      );
    });
  return [
    stepOf(
      'line',
      {
        title: problem.isWall ? text.wall : text.line,
        reason: `${lineIs} ${problem.isWall ? text.wallUnits : text.lineUnits}`,
      },
      () => (['n', 't'] as const).map((part) => equal(unitRow(part), ...resultForms(units[part].parts))),
    ),
    stepOf('resolve', { title: text.resolve, reason: text.byDotProducts }, () => [
      ...components(polar),
      ...given.flatMap(parts),
    ]),
  ];
}

function recombinedRows(writer: Writer, name: VelocityName): Row[] {
  const { impact, frame } = writer;
  const [n, t] = [writer.value(`${name}n`), writer.value(`${name}t`)];
  const [vector, angle] = [velocityAmong(impact.readings, name), impact.readings[`${name}.angle`]];
  if (!n || !t) return [];
  const letters = lettersOf('speed', impact);
  const symbol = [velocitySymbol(impact, name)];
  const joined: Row[] = isAlongX(frame)
    ? [[{ kind: 'tuple', parts: [n, t] }]]
    : [
        sum(
          product(writer.symbol(`${name}n`), unitRow('n')),
          product(writer.symbol(`${name}t`), unitRow('t')),
        ),
        sum(product(n, pairRow(frame.axis)), product(t, pairRow(acrossOf(frame.axis)))),
      ];
  if (!vector) return [equal(symbol, ...joined)];

  const [x, y] = [valueRow(vector.x, letters), valueRow(vector.y, letters)];
  const theta = [angleSymbol(impact, name)];
  const [opposite, adjacent] = impact.scene.angles === 'axis' ? [y, x] : [x, y];
  const [across, along] = impact.scene.angles === 'axis' ? [vector.y, vector.x] : [vector.x, vector.y];
  // A fraction over a fraction is hard to read.
  const tangent = () =>
    [...x, ...y].some(({ kind }) => kind === 'fraction')
      ? valueRow(across.over(along))
      : ratio(opposite, adjacent);
  const hasTangent = vector.x.sign !== 0 && vector.y.sign !== 0;
  return [
    equal(symbol, ...joined, ...resultForms(vector.parts, letters)),
    equal(
      [{ kind: 'norm', body: symbol }],
      [{ kind: 'root', body: sum(squareOf(x), squareOf(y)) }],
      ...resultForms([vector.length()], letters),
    ),
    ...(hasTangent ? [equal([wordRow('tan'), ...theta], tangent())] : []),
    ...(angle ? [equal(theta, ...degreeForms(angle, impact.scene.angles))] : []),
  ];
}

export function recombiningSteps(writer: Writer, { values }: Solving): Step[] {
  const { impact, text } = writer;
  const { problem } = impact;
  const isFound = (name: VelocityName) =>
    !problem[name].vector &&
    ownerOf(problem, name) === name &&
    (values[`${name}n`] ?? impact.formulas[`${name}n`]);
  const found = velocitiesOf(problem).filter((name) => isFound(name) && writer.value(`${name}t`));
  if (found.length === 0) return [];
  const reason = `${text.recombined} ${text.anglesAre[impact.scene.angles]}`;
  return [
    stepOf('recombine', { title: text.recombine, reason }, () =>
      found.flatMap((name) => recombinedRows(writer, name)),
    ),
  ];
}
