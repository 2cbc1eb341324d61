import { ArrowLeft, ExternalLink, RotateCcw } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { handoverWords } from '../../../src/table/words.ts';
import { selectHasBoard } from '../../store/base-selectors.ts';
import { reset } from '../../store/editing.ts';
import { useLocale, useStore, useText } from '../../store/hooks.ts';
import { openPage } from '../../store/navigation.ts';
import { selectShowsControls, selectShowsMathematics } from '../../store/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { useIsPrinting } from '../../ui/use-media.ts';
import { addressOf } from './addresses.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import styles from './Frame.module.css';

function EmbedTools() {
  const { shell } = useText();
  return (
    <>
      <Button icon={RotateCcw} label={shell.reset} onClick={reset} />
      <a
        className={styles.link}
        href={useStore((state) => addressOf(state))}
        target="_blank"
        rel="noreferrer"
        aria-label={shell.openFull}
        title={shell.openFull}
      >
        <ExternalLink aria-hidden />
      </a>
    </>
  );
}

function BackToSheet() {
  const { backToSheet } = useText().worksheet;
  return (
    <Button icon={ArrowLeft} look="outlined" label={backToSheet} onClick={() => openPage('worksheet')}>
      {backToSheet}
    </Button>
  );
}

function HandoverNote() {
  const [handover, locale] = [useStore((state) => state.editing.origin.handover), useLocale()];
  return handover && <p className={styles.handover}>{handoverWords(handover, locale)}</p>;
}

const Printout = ({ children }: { readonly children: ReactNode }) => useIsPrinting() && children;

type Panel = ComponentType<{ readonly className?: string }>;

interface Props {
  readonly verdict: ReactNode;
  readonly aboveStage?: ReactNode;
  readonly stage: ReactNode;
  readonly belowStage: ReactNode;
  readonly Controls: Panel;
  readonly Mathematics: Panel;
  /** Takes the mathematics' place while presenting. */
  readonly Board?: Panel;
  /** A lesson's, in place of the controls. */
  readonly card?: ReactNode;
  readonly printed: ReactNode;
  /** The stage needs more height than a phone can keep in sight. */
  readonly isTall?: boolean;
}

/** Givens on the left, the picture in the middle, answers and working on the right. */
export function Frame({
  verdict,
  aboveStage,
  stage,
  belowStage,
  Controls,
  Mathematics,
  Board,
  card,
  printed,
  isTall,
}: Props) {
  const isEmbedded = useStore((state) => state.layout.embedded);
  const isFromSheet = useStore((state) => state.navigation.isFromSheet);
  const hasBoard = useStore(selectHasBoard);
  const [showsControls, showsMathematics] = [useStore(selectShowsControls), useStore(selectShowsMathematics)];
  return (
    <>
      <main
        className={styles.workspace}
        data-in-lesson={card ? '' : undefined}
        data-embedded={isEmbedded || undefined}
        data-tall={(isTall && !isEmbedded) || undefined}
      >
        <div className={styles.centre}>
          <div className={styles.verdictRow}>
            <ErrorBoundary>{verdict}</ErrorBoundary>
            {isFromSheet && <BackToSheet />}
            {isEmbedded && <EmbedTools />}
          </div>
          <ErrorBoundary>
            <HandoverNote />
            {aboveStage}
            <div className={styles.stagePlace}>{stage}</div>
          </ErrorBoundary>
          <ErrorBoundary>{belowStage}</ErrorBoundary>
        </div>
        <ErrorBoundary>
          {card && <div className={styles.card}>{card}</div>}
          {showsControls && <Controls className={styles.controls} />}
        </ErrorBoundary>
        <ErrorBoundary>
          {showsMathematics &&
            (hasBoard && Board ? (
              <Board className={styles.board} />
            ) : (
              <Mathematics className={styles.mathematics} />
            ))}
        </ErrorBoundary>
      </main>
      <Printout>{printed}</Printout>
    </>
  );
}
