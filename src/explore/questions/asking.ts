// A scene of Explore as a problem on a sheet.
import { exactOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import type { Reading } from '../../language/refusal.ts';
import { systemOf, unitsOf } from '../../language/units.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import type { Asking, Correctable } from '../../scene/subject.ts';
import { withBearing } from '../../working/given-text.ts';
import { asksAny, type NumberQuestion, type Question } from '../../working/question.ts';
import { timeOfDayAt } from '../clock.ts';
import { plainView, type ExploreView } from '../display.ts';
import { FIELDS, NAMES, propertyOf, sphereOf } from '../fields.ts';
import { sceneFigure } from '../figure/problem-figure.ts';
import { sceneValues } from '../keys.ts';
import { quantities as english } from '../messages/en/quantities.ts';
import { localeFor } from '../messages/locale.ts';
import { EXPLORE_ROWS, quantityWords } from '../quantities/index.ts';
import { readFieldBox } from '../read-field.ts';
import { editScene } from '../scene.ts';
import { solveScene } from '../solution.ts';
import { BOUNCE_ASKS, SAMPLING_ASKS, TOPIC_ASKS, type PosedSweep } from './asks.ts';
import { exploreGivens, exploreSteps } from './text.ts';

const ASKED_ROWS = new Map(EXPLORE_ROWS.flatMap((row) => (row.id in english ? [[row.id, row]] : [])));

/** A time, as opposed to a length of time. */
const isMoment = ({ id, dimension }: Pick<NumberQuestion, 'id' | 'dimension'>) =>
  dimension === 'time' && id !== 'within.length';

function question({ scene, substeps }: PosedSweep, id: string): Question | undefined {
  const [row, solved] = [ASKED_ROWS.get(id), { ...solveScene(scene), substeps }];
  if (!row) return undefined;
  if ('choose' in row) {
    const choice = row.choose(solved);
    return choice ? { id, ...choice } : undefined;
  }
  const { value: answer, slips } = row.of(solved) || {};
  const { dimension, form } = row;
  return (
    answer && {
      id,
      system: systemOf(scene.values),
      letters: '',
      dimension,
      form:
        form === 'direction' && scene.values.angles === 'bearing'
          ? 'bearing'
          : (form ?? (dimension === 'speed' ? 'size' : undefined)),
      angles: form === 'direction' ? scene.values.angles : undefined,
      clock: isMoment(row) && scene.values.clock !== null ? exactOf(scene.values.clock) : undefined,
      answer,
      slips: slips?.() ?? [],
    }
  );
}

function words({ scene }: PosedSweep, id: string, locale: Locale) {
  const [row, given] = [ASKED_ROWS.get(id), quantityWords(id, scene, locale)];
  const symbol = row && 'symbol' in row ? row.symbol.letter + (row.symbol.sub ?? '') : id;
  const { helm } = scene;
  const { labels } = locale.text.statements;
  const index = id === 'after2' ? 1 : id.startsWith('course') ? (helm?.index ?? 0) : 0;
  const name = scene.values[NAMES[index]].replaceAll('$', '＄');
  const named: Partial<Record<string, (who: string) => string>> = labels;
  const sure =
    id === 'course.t' &&
    helm &&
    locale.text.statements.courseTimes[helm.kind === 'meets' ? 'meets' : 'passes'];
  return {
    name: given?.name ?? symbol,
    label: sure || (name && Object.hasOwn(named, id) && named[id]?.(name)) || (given?.label ?? id),
  };
}

function answerText(posed: PosedSweep, asked: Question, locale: Locale): string {
  if ('right' in asked) return locale.text.exercises.options[asked.right];
  if (!('answer' in asked)) return '';
  // Beside a, b and Δ, which are written bare, a unit after c would only puzzle.
  const unit = asked.dimension === 'area' ? '' : unitsOf(posed.scene.values, locale)[asked.dimension];
  const text = withUnit(locale.numbers.named(words(posed, asked.id, locale).name, asked.answer), unit);
  const timeOfDay = asked.clock && timeOfDayAt(asked.answer as Exact, posed.scene.values, locale);
  return asked.form === 'bearing' ? withBearing(text) : timeOfDay ? `${text} (${timeOfDay})` : text;
}

/** Those that the scene's link spells out. */
function numbers(posed: PosedSweep, locale: Locale): Correctable<PosedSweep>[] {
  const [{ scene }, { controls }] = [posed, locale.text];
  return FIELDS.flatMap((field) => {
    const [given, property] = [scene.values[field], propertyOf(field)];
    if (given === null || !(field in sceneValues(scene))) return [];
    const name =
      property === 'angle' && scene.values.angles === 'bearing'
        ? controls.bearing
        : controls.properties[property];
    function correct(text: string): Reading<PosedSweep> {
      const edit = readFieldBox(field, text, scene.values, locale.language);
      const edited = edit.refusal ? edit : editScene(scene, edit.value);
      return edited.refusal ? edited : { value: { ...posed, scene: edited.value } };
    }
    return {
      label: field === property ? name : controls.fieldName(sphereOf(field) + 1, name),
      text: locale.numbers.field(given),
      correct,
    };
  });
}

export const EXPLORE_ASKING: Asking<PosedSweep> = {
  pose: ({ scene, display }: ExploreView) => ({ page: 'explore', scene, substeps: display.substeps }),
  settings: ({ scene, substeps }) => ({ ...sceneValues(scene), ...(substeps > 1 && { substeps }) }),
  view(asked) {
    const tab = asksAny(asked, SAMPLING_ASKS)
      ? 'tunnelling'
      : asksAny(asked, BOUNCE_ASKS)
        ? 'bounce'
        : 'when';
    return plainView(asked.scene, { substeps: asked.substeps, tab });
  },
  asks: () => [...ASKED_ROWS.keys()],
  usualAsks({ scene }, offered) {
    const wanted = scene.helm
      ? ['course.angle', 'course.velocity', 'course.t', 'course.distance']
      : offered.includes('t0')
        ? ['t0', scene.hasPoints ? 'p1' : '', ...(scene.model === 'impulse' ? ['after1', 'after2'] : [])]
        : scene.isBookProblem && offered.includes('closest.t')
          ? ['closest.t', 'closest.distance']
          : ['outcome'];
    const usual = offered.filter((id) => [...wanted, 'within.from', 'within.to'].includes(id));
    return usual.length > 0 ? usual : offered.slice(0, 1);
  },
  question,
  locale: ({ scene }, locale) => localeFor(locale, scene),
  words,
  numbers,
  answer: answerText,
  claim(posed, asked, locale) {
    const [text, { label }] = [answerText(posed, asked, locale), words(posed, asked.id, locale)];
    const lowered = (each: string) => each.charAt(0).toLowerCase() + each.slice(1);
    return asked.id === 'outcome'
      ? lowered(text)
      : 'right' in asked
        ? locale.text.exercises.answerIs(label, text)
        : `${text} (${lowered(label)})`;
  },
  givens: (asked, locale) => exploreGivens(asked, locale).join(' '),
  task(
    { scene, asks },
    {
      text: {
        statements: { tasks },
      },
    },
  ) {
    const topic = (Object.keys(tasks) as (keyof typeof tasks)[]).find(
      (each) => TOPIC_ASKS[each].join() === asks.join(),
    );
    return topic && !NAMES.some((name) => scene.values[name]) && scene.hasPoints === (topic === 'meeting')
      ? tasks[topic]
      : undefined;
  },
  isConditional: (asked, id) => asksAny(asked, ['outcome']) && ['t0', 'p1', ...BOUNCE_ASKS].includes(id),
  steps: exploreSteps,
  figures: ({ scene }, locale) => [sceneFigure(scene, locale)],
};
