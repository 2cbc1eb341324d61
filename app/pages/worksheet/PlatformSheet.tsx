import { Send } from 'lucide-react';
import { useState } from 'react';
import { scoreProgress } from '../../../src/teaching/assignment.ts';
import { useText } from '../../store/hooks.ts';
import { handInToPlatform } from '../../store/platform.ts';
import type { Platform } from '../../store/state.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { classes } from '../../ui/classes.ts';
import common from '../../ui/text.module.css';
import { HandInForm, showWhole } from './HandInForm.tsx';
import own from './Screen.module.css';
import { ScreenExercises } from './ScreenExercises.tsx';
import styles from './Sheet.module.css';
import { SheetHead } from './SheetHead.tsx';
import { shownPart, useDesk, type ShownSheet } from './shown-sheet.ts';

/** The sheet on a school's platform, which names the pupil and takes her mark. A code is only for when that fails. */
export function PlatformSheet({ platform, ...shown }: ShownSheet & { readonly platform: Platform }) {
  const { platform: words, handIn } = useText();

  const { answers, trouble } = platform;
  const desk = useDesk(shown);
  const [hasPressed, setPressed] = useState(false);
  const { right, outOf } = scoreProgress(desk, answers.problems);
  const warning = trouble && words.troubles[trouble];
  const { title, variant: letter } = shownPart(shown);
  const isMarkTaken = trouble !== 'refused' && trouble !== 'review';

  function submit() {
    handInToPlatform(desk);
    setPressed(true);
  }

  return (
    <div className={styles.screenSheet}>
      <SheetHead title={title} variant={letter} />
      <p className={classes(common.note, own.turn)}>
        <strong>
          <bdi translate="no">{answers.name}</bdi>
        </strong>
        <span>{warning ?? words.kept}</span>
      </p>
      <ScreenExercises {...{ desk, warning }} problems={answers.problems}>
        <div className={own.handIn}>
          <div className={common.row}>
            <strong>{words.score(right, outOf)}</strong>
            {trouble !== 'review' && (
              <Button icon={Send} look="primary" onClick={submit}>
                {handIn.title}
              </Button>
            )}
          </div>
          <div aria-live="polite">
            {hasPressed && isMarkTaken && (
              <div ref={showWhole}>
                <Callout tone="right">{words.handedIn}</Callout>
              </div>
            )}
          </div>
        </div>
        {trouble && trouble !== 'damaged' && <HandInForm {...{ desk, title, answers }} isNamed />}
      </ScreenExercises>
    </div>
  );
}
