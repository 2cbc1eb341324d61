import { useId } from 'react';
import { LONGEST_TITLE } from '../../../src/formats/keys.ts';
import { readSheetNumber, writeSheetNumber } from '../../../src/formats/sheet-number.ts';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import type { Sheet } from '../../../src/route.ts';
import {
  COURSE_NAMES,
  COURSES,
  PROBLEM_COUNT,
  SHEET_TOPICS,
  type SheetPlan,
  type SheetTopic,
} from '../../../src/teaching/sheet-plan.ts';
import { useLocale } from '../../store/hooks.ts';
import { openSheet, reviseSheet } from '../../store/sheets.ts';
import { Choice } from '../../ui/Choice.tsx';
import common from '../../ui/text.module.css';
import { Toggle } from '../../ui/Toggle.tsx';
import { TypedField } from '../../ui/TypedField.tsx';
import { CountControl } from '../common/CountControl.tsx';
import styles from './Worksheet.module.css';

interface TopicProps {
  readonly topics: readonly SheetTopic[];
  readonly plan: SheetPlan;
  readonly revise: (change: Partial<SheetPlan>) => void;
}

function TopicBoxes({ topics, plan, revise }: TopicProps) {
  const words = useLocale().text.worksheet;
  function choose(topic: SheetTopic, isOn: boolean) {
    const chosen = SHEET_TOPICS.filter((other) => (other === topic ? isOn : plan.topics.includes(other)));
    // A topic that is ticked gets a problem.
    revise({ topics: chosen, count: isOn ? Math.max(plan.count, chosen.length) : plan.count });
  }
  return (
    <div className={styles.topics}>
      {topics.map((topic) => (
        <Toggle
          key={topic}
          role="checkbox"
          label={words.topics[topic]}
          isOn={plan.topics.includes(topic)}
          disabled={plan.topics.length === 1 && plan.topics.includes(topic)}
          onChange={(isOn) => choose(topic, isOn)}
        />
      ))}
    </div>
  );
}

export function SheetSettings({
  plan,
  sheet: { title },
}: {
  readonly plan: SheetPlan;
  readonly sheet: Sheet;
}) {
  const id = useId();
  const locale = useLocale();
  const words = locale.text.worksheet;
  const revise = (change: Partial<SheetPlan>) => openSheet({ ...plan, ...change });

  function acceptNumber(text: string) {
    const reading = readSheetNumber(text);
    if (reading.refusal) return describeRefusal(reading.refusal, locale);
    openSheet(reading.value);
    return undefined;
  }

  return (
    <>
      <div role="group" aria-labelledby={`${id}-topics`}>
        <span className={common.unseen} id={`${id}-topics`}>
          {words.topicsLabel}
        </span>
        {COURSE_NAMES.map((course) => (
          <div key={course} role="group" aria-labelledby={`${id}-${course}`}>
            <span className={styles.course} id={`${id}-${course}`}>
              {words.courses[course]}
            </span>
            <TopicBoxes topics={COURSES[course]} {...{ plan, revise }} />
          </div>
        ))}
      </div>
      <div>
        <Choice
          legend={words.level}
          options={[1, 2, 3]}
          labelOf={String}
          value={plan.level}
          onChange={(level) => revise({ level })}
        />
        <p className={common.note}>{words.levels[plan.level - 1]}</p>
      </div>
      <CountControl
        label={words.count}
        range={PROBLEM_COUNT}
        value={plan.count}
        onChange={(count, continues) => openSheet({ ...plan, count }, continues)}
      />
      <Choice
        legend={words.variants}
        options={[1, 2, 3, 4]}
        labelOf={String}
        value={plan.variants}
        onChange={(variants) => revise({ variants })}
      />
      <div>
        <label className={common.caption} htmlFor={`${id}-title`}>
          {words.title}
        </label>
        <input
          id={`${id}-title`}
          type="text"
          dir="auto"
          maxLength={LONGEST_TITLE}
          placeholder={words.defaultTitle}
          value={title}
          onChange={(event) => reviseSheet({ title: event.target.value })}
        />
      </div>
      <div>
        <label className={common.caption} htmlFor={`${id}-number`}>
          {words.number}
        </label>
        <TypedField
          id={`${id}-number`}
          label={words.number}
          text={writeSheetNumber(plan)}
          onAccept={acceptNumber}
        />
        <p className={common.note}>{words.numberNote}</p>
      </div>
    </>
  );
}
