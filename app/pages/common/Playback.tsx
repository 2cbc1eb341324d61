import { ChevronLeft, ChevronRight, Diamond, Ellipsis, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo, scrubTo, setSlow, stepBy, togglePlay } from '../../store/clock.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { selectTimeAsNumber, selectTimeline } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import styles from './Timeline.module.css';

/** As shares of the timeline. */
const SCRUB_STEP = 0.01;
const SINGLE_STEP = 0.05;

interface Readings {
  /** The time in words, and a line under it. */
  readonly clockOf: (state: State) => string;
  readonly detailOf?: (state: State) => string;
  /** What the scrubber's mark at the impact is called. */
  readonly mark?: string;
}

// Three parts, since a drag moves the mark and changes the readout but leaves the slider alone.
function ImpactMarks({ mark }: Pick<Readings, 'mark'>) {
  const chain = useStore((state) => selectTimeline(state).impacts);
  const share = useStore((state) => {
    const { t0, end } = selectTimeline(state);
    return t0 === undefined ? null : t0 / end;
  });
  return (chain ?? (share === null ? [] : [share])).map((at, place, all) => (
    <span
      key={place}
      className={styles.impactMark}
      aria-hidden
      translate="no"
      style={{ left: `calc(0.625rem + ${at} * (100% - 1.25rem))` }}
    >
      {all.length > 1 ? place + 1 : mark}
    </span>
  ));
}

function TimeSlider({ clockOf }: Readings) {
  return (
    <Slider
      label={useText().timeline.time}
      min={0}
      max={useStore((state) => selectTimeline(state).end)}
      value={useStore(selectTimeAsNumber)}
      valueText={useStore(clockOf)}
      disabled={useStore((state) => !selectTimeline(state).canPlay)}
      onSlide={scrubTo}
      onStep={(count) => stepBy(count * SCRUB_STEP)}
    />
  );
}

function Readout({ clockOf, detailOf }: Readings) {
  return (
    <p className={styles.readout} translate="no">
      <b>{useStore(clockOf)}</b> <span>{useStore((state) => detailOf?.(state))}</span>
    </p>
  );
}

function Options({ isHidden }: { readonly isHidden: boolean }) {
  const { timeline } = useText();
  return (
    <>
      <Button look="item" icon={ChevronLeft} disabled={isHidden} onClick={() => stepBy(-SINGLE_STEP)}>
        {timeline.back}
      </Button>
      <Button look="item" icon={ChevronRight} disabled={isHidden} onClick={() => stepBy(SINGLE_STEP)}>
        {timeline.forward}
      </Button>
      <Toggle label={timeline.slow} isOn={useStore((state) => state.clock.slow)} onChange={setSlow} />
    </>
  );
}

const ToImpact = () => (
  <Button
    icon={Diamond}
    className={styles.toImpact}
    label={useText().timeline.toImpact}
    disabled={useStore((state) => selectTimeline(state).t0 === undefined)}
    onClick={() => goTo('impact')}
  />
);

interface Props extends Readings {
  /** In place of the button that goes to the one impact. */
  readonly jumps?: ReactNode;
  /** The page's own playback options. */
  readonly children?: ReactNode;
}

export function Playback({ jumps, children, ...readings }: Props) {
  const { timeline } = useText();
  const playing = useStore((state) => state.clock.playing);
  const isHidden = useStore((state) => !selectTimeline(state).canPlay);
  return (
    <section className={styles.timeline} aria-label={timeline.title}>
      <Button
        look="primary"
        className={styles.play}
        icon={playing ? Pause : Play}
        label={playing ? timeline.pause : timeline.play}
        data-plays
        disabled={isHidden}
        onClick={togglePlay}
      />
      {jumps ?? <ToImpact />}
      <div className={styles.scrubber}>
        <ImpactMarks {...readings} />
        <TimeSlider {...readings} />
      </div>
      <Readout {...readings} />
      <Popover button={{ icon: Ellipsis, label: timeline.options }} label={timeline.options}>
        <Options isHidden={isHidden} />
        {children}
      </Popover>
    </section>
  );
}
