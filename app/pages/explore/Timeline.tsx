import { ChevronLeft, ChevronRight, Diamond, Ellipsis, Pause, Play } from 'lucide-react';
import { rootPrecision } from '../../../src/explain/quantities.ts';
import { distanceReadout } from '../../../src/explain/verdict.ts';
import { unitsOf } from '../../../src/language/units.ts';
import { withUnit } from '../../../src/language/write-number.ts';
import { endTimeOf, exactTime, impactTimeOf, timeAsNumber } from '../../../src/scene/time.ts';
import { goTo, scrubTo, setSlow, stepBy, togglePlay } from '../../store/clock.ts';
import { useLocale, useRevealed, useStore, useText } from '../../store/hooks.ts';
import { selectDisplay, selectRevealed, selectTime } from '../../store/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { Switches } from './controls/Switches.tsx';
import styles from './Timeline.module.css';

/** As shares of the timeline. */
const SCRUB_STEP = 0.01;
const SINGLE_STEP = 0.05;

function Scrubber() {
  const [revealed, locale, time] = [useRevealed(), useLocale(), useStore(selectTime)];
  const passThrough = useStore((state) => selectDisplay(state).passThrough);
  const { when } = revealed;
  const t0 = impactTimeOf(revealed);
  const isAtImpact = when && time === 'impact';
  const { values, coords } = revealed.scene;
  const reading = locale.numbers.named(
    isAtImpact ? 't = t₀' : 't',
    exactTime(revealed, time),
    isAtImpact ? rootPrecision(when) : { full: true },
  );
  const clock = withUnit(reading, coords === 'physics' ? unitsOf(values, locale).time : '');
  return (
    <>
      <div className={styles.scrubber}>
        {t0 !== undefined && (
          <span
            className={styles.impactMark}
            aria-hidden
            translate="no"
            style={{ left: `calc(0.625rem + ${t0 / endTimeOf(revealed)} * (100% - 1.25rem))` }}
          >
            t₀
          </span>
        )}
        <Slider
          label={locale.text.timeline.time}
          min={0}
          max={endTimeOf(revealed)}
          value={timeAsNumber(revealed, time)}
          valueText={clock}
          disabled={!when}
          onSlide={scrubTo}
          onStep={(count) => stepBy(count * SCRUB_STEP)}
        />
      </div>
      <p className={styles.readout} translate="no">
        <b>{clock}</b> <span>{when ? distanceReadout(revealed, time, passThrough, locale) : ''}</span>
      </p>
    </>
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
      <Switches />
    </>
  );
}

export function Timeline() {
  const { timeline } = useText();
  const playing = useStore((state) => state.clock.playing);
  const isHidden = useStore((state) => !selectRevealed(state).when);
  const hasImpact = useStore((state) => Boolean(selectRevealed(state).when?.contact));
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
      <Button
        icon={Diamond}
        className={styles.toImpact}
        label={timeline.toImpact}
        disabled={!hasImpact}
        onClick={() => goTo('impact')}
      />
      <Scrubber />
      <Popover button={{ icon: Ellipsis, label: timeline.options }} label={timeline.options}>
        <Options isHidden={isHidden} />
      </Popover>
    </section>
  );
}
