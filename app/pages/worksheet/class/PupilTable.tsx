import { X } from 'lucide-react';
import { memo } from 'react';
import { scorePupils } from '../../../../src/teaching/class-results.ts';
import { removeHandIns } from '../../../store/classes.ts';
import { useLocale } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import common from '../../../ui/text.module.css';
import { timeText } from '../../common/time-text.ts';
import { VARIANT_LETTERS } from '../SheetHead.tsx';
import styles from './Class.module.css';
import type { MarkedClass } from './use-marked-class.ts';

interface Props {
  readonly classId: string;
  readonly variants: readonly MarkedClass[];
}

export const PupilTable = memo(function PupilTable({ classId, variants }: Props) {
  const { language, text } = useLocale();
  const { classResults: words, worksheet } = text;
  const scores = scorePupils(variants, language);
  return (
    <table className={styles.table}>
      <caption>{words.byPupil}</caption>
      <thead>
        <tr>
          {[worksheet.name, words.right, words.standings.first].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {scores.map(({ pupil, right, first, outOf }) => (
          <tr key={pupil.code} className={styles.question}>
            <th scope="row">
              <bdi translate="no">{pupil.name}</bdi>
              <span className={common.caption}>
                {(variants.length > 1
                  ? `${worksheet.variant(VARIANT_LETTERS.charAt(pupil.variant - 1))} · `
                  : '') + timeText(pupil.time * 1000, language)}
              </span>
            </th>
            <td>{`${right} / ${outOf}`}</td>
            <td>{first}</td>
            <td>
              <Button
                icon={X}
                label={words.remove(pupil.name)}
                onClick={({ detail }) => detail < 2 && removeHandIns(classId, [pupil])}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
