import { RotateCcw, Users } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { ANSWERS, NO_ANSWERS } from '../../../src/formats/answers.ts';
import { carriedOver, type Desk } from '../../../src/teaching/assignment.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { selectIsUnsaved, selectKept, selectShelf } from '../../store/kept-selectors.ts';
import { isInForeignFrame } from '../../store/storage.ts';
import { deskName, giveNewTurn, giveTurn, startAgain, workAt } from '../../store/turns.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { HandInForm } from './HandInForm.tsx';
import own from './Screen.module.css';
import { ScreenExercises } from './ScreenExercises.tsx';
import styles from './Sheet.module.css';
import { SheetHead } from './SheetHead.tsx';
import { shownPart, useDesk, type ShownSheet } from './shown-sheet.ts';
import { useKeptScroll } from './use-kept-scroll.ts';
import { WhoseTurn } from './WhoseTurn.tsx';

interface Props extends ShownSheet {
  /** "Show me" opens a problem's scene, and with it the answers. */
  readonly offersScenes?: boolean;
}

interface TurnProps extends Props {
  readonly desk: Desk;
  readonly answersId: string;
  readonly isShared: boolean;
}

function OneTurn({ desk, answersId, isShared, offersScenes, ...shown }: TurnProps) {
  const words = useText().turns;
  const { assignment, variant } = desk;

  const { name, problems: stored } = useStore((state) => selectKept(state, ANSWERS, answersId) ?? NO_ANSWERS);
  const problems = useMemo(() => carriedOver(assignment, variant, stored), [assignment, variant, stored]);
  const isUnsaved = useStore((state) => selectIsUnsaved(state, ANSWERS, answersId));
  const isBlocked = useStore((state) => state.kept.isBlocked);

  const promise = isUnsaved || isBlocked ? words.unsaved : isInForeignFrame() ? words.inFrame : words.kept;
  return (
    <div ref={useKeptScroll(answersId)}>
      <div className={own.turn}>
        <p className={common.note}>
          {name?.trim() && (
            <strong>
              <bdi translate="no">{name}</bdi>
              {' · '}
            </strong>
          )}
          {promise}
        </p>
        <Button icon={Users} disabled={!isShared} onClick={() => giveTurn(desk, undefined)}>
          {words.change}
        </Button>
        <Button icon={RotateCcw} disabled={stored === NO_ANSWERS.problems} onClick={() => startAgain(desk)}>
          {words.startAgain}
        </Button>
      </div>
      <ScreenExercises {...{ desk, problems, offersScenes }} warning={isUnsaved && words.unsaved}>
        <HandInForm desk={desk} title={shown.title} answers={{ name, problems }} />
      </ScreenExercises>
    </div>
  );
}

/** Pupils see it, so it never has the sheet's number, which opens the key. */
export function ScreenSheet(props: Props) {
  const desk = useDesk(props);
  const name = deskName(desk);
  const answersId = useStore(({ sheets }) => sheets.turns[name]?.id);
  const [lacksPlatform, words] = [useStore(({ sheets }) => sheets.lacksPlatform), useText().platform];
  const everyone = useStore((state) => selectShelf(state, ANSWERS));
  const work = useMemo(() => workAt(name, everyone), [name, everyone]);
  const isFree = answersId === undefined && work.length === 0;
  useLayoutEffect(() => {
    if (isFree) giveNewTurn(desk);
  }, [isFree, desk]);

  // The button that changed the turn has gone, and the keyboard carries on from the head of the sheet.
  const sheet = useRef<HTMLDivElement>(null);
  const lastId = useRef<string>(null);
  useLayoutEffect(() => {
    if (
      lastId.current !== null &&
      lastId.current !== (answersId ?? '') &&
      document.activeElement === document.body
    )
      sheet.current?.focus({ preventScroll: true });
    if (!isFree) lastId.current = answersId ?? '';
  }, [answersId, isFree]);

  const { title, variant: letter } = shownPart(props);
  return (
    <div ref={sheet} className={styles.screenSheet} tabIndex={-1}>
      <SheetHead title={title} variant={letter} />
      {lacksPlatform && <Callout tone="problem">{words.missing}</Callout>}
      {answersId === undefined ? (
        !isFree && <WhoseTurn {...{ desk, work }} />
      ) : (
        <OneTurn key={answersId} {...props} {...{ desk, answersId }} isShared={work.length > 0} />
      )}
    </div>
  );
}
