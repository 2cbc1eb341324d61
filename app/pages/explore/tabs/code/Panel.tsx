import { ArrowDown, ArrowDownToLine, ArrowUp, ArrowUpToLine, FileCode } from 'lucide-react';
import { memo, useRef, type RefObject } from 'react';
import { listingOf, runLead, runListing } from '../../../../../src/explore/code/run.ts';
import { COUNTS } from '../../../../../src/explore/display.ts';
import type { SceneSolution } from '../../../../../src/explore/solution.ts';
import { rootPrecision } from '../../../../../src/explore/steps/symbols.ts';
import type { Locale } from '../../../../../src/language/locale.ts';
import { setCount } from '../../../../store/explore/display.ts';
import { useLocale, useRevealed, useStore, useText } from '../../../../store/hooks.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Callout } from '../../../../ui/Callout.tsx';
import common from '../../../../ui/text.module.css';
import { LiveWhenSeen } from '../../../common/LiveWhenSeen.tsx';
import { Switches } from '../../controls/Switches.tsx';
import { NoImpact } from '../NoImpact.tsx';
import styles from './Code.module.css';
import { Listing, printed } from './Listing.tsx';
import { SceneProgram } from './SceneProgram.tsx';

const Stepper = memo(function Stepper({
  program,
  count,
  total,
}: {
  readonly program: RefObject<HTMLElement | null>;
  readonly count: number;
  readonly total: number;
}) {
  const { code, programs } = useText();
  function goToProgram() {
    program.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    program.current?.scrollIntoView();
  }
  const runTo = (lines: number) =>
    setCount('codeStep', lines >= total ? COUNTS.codeStep.initial : Math.max(1, lines));
  return (
    <div className={styles.stepper}>
      <Button icon={ArrowUpToLine} label={code.restart} onClick={() => runTo(1)} />
      <Button
        icon={ArrowUp}
        label={code.previous}
        aria-disabled={count === 1}
        onClick={() => runTo(count - 1)}
      />
      <Button
        icon={ArrowDown}
        label={code.next}
        aria-disabled={count === total}
        onClick={() => runTo(count + 1)}
      />
      <Button icon={ArrowDownToLine} label={code.runAll} onClick={() => runTo(total)} />
      <Button icon={FileCode} look="outlined" className={common.pushed} onClick={goToProgram}>
        {programs.program}
      </Button>
    </div>
  );
});

/** What the listing does with this scene, in words. */
function describeRun(where: SceneSolution, { text: { code, navigation }, numbers }: Locale) {
  const { scene, impact, start } = where;
  if (scene.helm) {
    const { trace, result, isMisled } = runLead(scene, scene.helm);
    const words = navigation.code;
    const finding = result === null ? words.none : words.returns(printed(result));
    // One note serves a vector's three lines.
    const notes = {
      ...words.notes,
      gy: words.notes.gx,
      gz: words.notes.gx,
      vy: words.notes.vx,
      vz: words.notes.vx,
    };
    return {
      trace,
      finding,
      notes,
      intro: words.intro,
      problem: isMisled && words.misled,
      timeNote: navigation.fromSettingOff,
    };
  }
  const { trace, result, outcome, error } = runListing(where);
  const exactTime = () =>
    impact && numbers.named('t₀', impact.t0.minus(start), { ...rootPrecision(where), digits: 15 });
  const problem =
    error &&
    (error === 'outcome'
      ? code.wrongOutcome(code.outcomes[where.outcome])
      : code.wrongTime(exactTime() ?? ''));
  const finding = code.returns(printed(result), code.outcomes[outcome]);
  return {
    trace,
    finding,
    notes: code.notes,
    intro: code.intro,
    problem,
    timeNote: navigation.fromLaterStart,
  };
}

export function Panel() {
  const locale = useLocale();
  const { code, when } = locale.text;
  const { scene, where } = useRevealed();
  const source = listingOf(scene);
  const codeStep = useStore((state) => state.explore.display.codeStep);
  const program = useRef<HTMLElement>(null);
  if (!where) {
    return (
      <>
        <Callout>{when.allHidden}</Callout>
        <Listing source={source} ran={[]} label={code.listing} />
      </>
    );
  }

  const { trace, finding, intro, problem, timeNote, ...run } = describeRun(where, locale);
  const ran = trace.slice(0, codeStep);
  const isFinished = ran.length === trace.length;
  const notes: Record<string, string> = run.notes;
  return (
    <>
      <div>
        <div className={styles.tools}>
          <p className={styles.finding} aria-live={isFinished ? 'off' : 'polite'}>
            {isFinished ? <strong>{finding}</strong> : <span>{notes[ran.at(-1)?.name ?? '']}</span>}
          </p>
          <Stepper program={program} count={ran.length} total={trace.length} />
        </div>
        {problem && <Callout tone="problem">{problem}</Callout>}
        {scene.hasStarts && <p className={common.note}>{timeNote}</p>}
        <Listing source={source} ran={ran} label={code.listing} />
      </div>
      <Switches tab="code" />
      {!where.impact && !scene.helm && <NoImpact />}
      <p className={common.note}>{`${intro} ${code.floatNote}`}</p>
      <LiveWhenSeen>
        <SceneProgram solution={where} ref={program} />
      </LiveWhenSeen>
    </>
  );
}
