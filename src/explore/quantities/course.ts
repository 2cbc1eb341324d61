// Setting a course. Where two courses meet, the later one's rows are `later.…`, and programs read both as `course.…`.
import type { Course } from '../../physics/sweep/steer.ts';
import { REVEAL } from '../../working/hiding.ts';
import { statedRow } from '../../working/worked-line.ts';
import { hasAngles, headingIn } from '../directions.ts';
import { headingQuantity, ofSphere } from '../steps/symbols.ts';
import type { Helm } from '../velocity.ts';
import type { ExploreRow, Solved } from './row.ts';

/** The results of a course are the page's only results at the top. */
const COURSE = { reveal: REVEAL.when, list: 'when' };

/** Where no course is best, the one that is shown has a distance and a time, but is no answer. */
const isAnswer = ({ kind, speed }: Helm) => (kind === 'meets' || kind === 'passes') && speed.sign > 0;

export const courseSymbols = ({ index, kind }: Pick<Helm, 'index' | 'kind'>, isLater = false) =>
  ({
    angle: { ...ofSphere('θ', index), prime: isLater },
    velocity: { ...ofSphere('v', index), prime: isLater },
    t: { letter: 't', sub: kind === 'meets' ? 'M' : 'min', prime: isLater, highlight: 'closest' },
    run: { ...ofSphere('s', index), prime: isLater },
    distance: { letter: 'D', sub: 'min', highlight: 'closest' },
    least: { letter: 'V', sub: 'min' },
  }) as const;

const SYMBOLS = courseSymbols({ index: 0, kind: 'meets' });

function courseRows(isLater: boolean): ExploreRow[] {
  type Find = (helm: Helm, course: Course, solved: Solved) => ReturnType<ExploreRow['of']>;
  const row = (
    name: 'angle' | 'velocity' | 't' | 'run' | 'distance',
    rest: Pick<ExploreRow, 'dimension' | 'form' | 'isScaleFree'>,
    find: Find,
  ): ExploreRow => ({
    id: `${isLater ? 'later' : 'course'}.${name}`,
    ...COURSE,
    ...rest,
    rank: 0,
    symbol: { ...SYMBOLS[name], prime: isLater },
    of(solved) {
      const { helm } = solved.scene;
      const course = helm?.courses[Number(isLater)];
      const found = helm && course && helm.kind !== 'level' && find(helm, course, solved);
      return found && { symbol: courseSymbols(helm, isLater)[name], publishedAs: `course.${name}`, ...found };
    },
  });
  return [
    row(
      'angle',
      { dimension: 'angle', form: 'direction', isScaleFree: true },
      (helm, { velocity }, { scene: { values } }) => {
        if (!isAnswer(helm) || values.dims === 3) return null;
        const value = headingIn(velocity, values);
        const name = courseSymbols(helm, isLater).angle;
        return {
          value,
          slips: () => [
            [
              'otherAxis',
              headingIn(velocity, { ...values, angles: values.angles === 'axis' ? 'bearing' : 'axis' }),
            ],
          ],
          reword: () => ({ row: statedRow(headingQuantity(name, value, values)), unit: '' }),
        };
      },
    ),
    row(
      'velocity',
      { dimension: 'speed', isScaleFree: true },
      (helm, { velocity }, { scene: { values } }) =>
        isAnswer(helm) && (values.dims === 3 || !hasAngles(values)) && { value: velocity },
    ),
    row('t', { dimension: 'time' }, (helm, { time, distance }, { scene }) => {
      const value = helm.setsOff.plus(time);
      return {
        value,
        // That they meet says it already.
        ...(distance.sign === 0 && { alsoPublished: { 'course.distance': 0 } }),
        reword: ({ text }) =>
          distance.sign > 0
            ? { label: text.quantities['closest.t'].result }
            : scene.hasPoints
              ? {}
              : { label: text.navigation.centresMeet },
      };
    }),
    row('distance', { dimension: 'length' }, (_, { distance }) => distance.sign > 0 && { value: distance }),
    row('run', { dimension: 'length' }, ({ speed }, { time }) => ({ value: speed.times(time) })),
  ];
}

export const COURSE_ROWS: readonly ExploreRow[] = [
  ...courseRows(false),
  ...courseRows(true),
  {
    id: 'course.least',
    dimension: 'speed',
    ...COURSE,
    rank: 0,
    isScaleFree: true,
    symbol: SYMBOLS.least,
    of: ({ scene: { helm } }) => helm?.least && { value: helm.least, precision: { apartFrom: [helm.speed] } },
  },
];
