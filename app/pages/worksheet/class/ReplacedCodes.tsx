import type { CodedHandIn } from '../../../../src/formats/hand-in.ts';
import { bringCodeBack } from '../../../store/classes.ts';
import { useLocale } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import common from '../../../ui/text.module.css';
import { timeText } from '../../common/time-text.ts';
import styles from './Class.module.css';

interface Props {
  readonly classId: string;
  readonly replaced: readonly CodedHandIn[];
}

export function ReplacedCodes({ classId, replaced }: Props) {
  const { text, language } = useLocale();
  const words = text.classResults;
  if (replaced.length === 0) return null;
  return (
    <div className={styles.replaced}>
      <Disclosure summary={words.replaced(replaced.length)}>
        {replaced.map((handIn) => {
          const time = timeText(handIn.time * 1000, language);
          return (
            <div key={handIn.code} className={styles.listed}>
              <span>
                <bdi translate="no">{handIn.name}</bdi>
                <span className={common.caption}>{time}</span>
              </span>
              <Button
                look="outlined"
                aria-label={words.bringBackNamed(handIn.name, time)}
                onClick={({ detail }) => detail < 2 && bringCodeBack(classId, handIn)}
              >
                {words.bringBack}
              </Button>
            </div>
          );
        })}
      </Disclosure>
    </div>
  );
}
