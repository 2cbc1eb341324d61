import { Trash2, UserPlus } from 'lucide-react';
import { useId } from 'react';
import type { Answers } from '../../../src/formats/answers.ts';
import type { Desk } from '../../../src/teaching/assignment.ts';
import { useLocale } from '../../store/hooks.ts';
import { giveNewTurn, giveTurn, removeAnswers } from '../../store/turns.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import common from '../../ui/text.module.css';
import { timeText } from '../common/time-text.ts';
import styles from './Screen.module.css';

interface Props {
  readonly desk: Desk;
  readonly work: readonly (readonly [id: string, answers: Answers])[];
}

/** It stands in place of the problems, so that nobody sees another's answers before choosing. */
export function WhoseTurn({ desk, work }: Props) {
  const headingId = useId();
  const { text, language } = useLocale();
  const words = text.turns;

  function beginNew() {
    giveTurn(desk, undefined);
    giveNewTurn(desk);
  }

  return (
    <section className={styles.pupils} aria-labelledby={headingId}>
      <h3 id={headingId}>{words.question}</h3>
      <p className={common.note}>{words.note}</p>
      <Button icon={UserPlus} look="primary" onClick={beginNew}>
        {words.newPupil}
      </Button>
      {work.map(([id, { name, problems, changedAt }]) => {
        const shownName = name?.trim() || words.noName;
        const begun = words.begun(Math.min(Object.keys(problems).length, desk.assignment.keys.length));
        return (
          <div key={id} className={styles.pupil}>
            <Button look="outlined" onClick={() => giveTurn(desk, id)}>
              <bdi translate="no">{shownName}</bdi>{' '}
              <span className={common.caption}>
                {changedAt ? `${begun} · ${timeText(changedAt, language)}` : begun}
              </span>
            </Button>
            {/* It may be another pupil's, so one stray tap must not be enough. */}
            <Popover
              button={{ icon: Trash2, label: words.remove(shownName) }}
              label={words.remove(shownName)}
            >
              <p className={common.note}>{words.remove(shownName)}</p>
              <Button look="item" data-closes onClick={({ detail }) => detail < 2 && removeAnswers(id)}>
                {words.confirm}
              </Button>
            </Popover>
          </div>
        );
      })}
    </section>
  );
}
