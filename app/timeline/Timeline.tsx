import { ChevronLeft, ChevronRight, Diamond, Ellipsis, Pause, Play } from 'lucide-react';
import { memo, type CSSProperties } from 'react';
import { Dialog, DialogTrigger, Popover, Pressable } from 'react-aria-components';
import { rootPrecision } from '../../src/explain/quantities.ts';
import { distanceReadout } from '../../src/explain/verdict.ts';
import { allowedTime, exactOf, exactTime, solutionOf, timeAsNumber } from '../../src/scene/study.ts';
import { passesThrough, REVEAL } from '../../src/scene/view.ts';
import { ViewToggle } from '../parts/ViewToggle.tsx';
import { goTo, SCRUB_STEP, scrubTo, stepBy, togglePlay } from '../store/clock.ts';
import { useLocale, usePanelScene, useReveal, useText, useView } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Slider } from '../ui/Slider.tsx';
import { Toggle } from '../ui/Toggle.tsx';

const SINGLE_STEP = 0.05;

function Scrubber() {
  const locale = useLocale();
  const [scene, reveal] = [usePanelScene(), useReveal()];
  const time = allowedTime(scene, useView('time'), reveal);
  const isStraight = useStore((state) => passesThrough(state.view));
  const t0 = reveal >= REVEAL.when ? solutionOf(scene).impact?.t0 : undefined;
  const clock = locale.numbers.named(
    time === 'impact' ? 't = t₀' : 't',
    exactTime(scene, time),
    time === 'impact' ? rootPrecision(exactOf(scene)) : { full: true },
  );
  return (
    <>
      <div className="scrubber">
        {t0 !== undefined && (
          <span className="impact-mark" aria-hidden style={{ '--at': t0 } as CSSProperties}>
            t₀
          </span>
        )}
        <Slider
          label={locale.text.timeline.time}
          min={0}
          max={1}
          value={timeAsNumber(scene, time)}
          valueText={clock}
          disabled={reveal < REVEAL.when}
          onSlide={scrubTo}
          onStep={(count) => stepBy(count * SCRUB_STEP)}
        />
      </div>
      <p className="readout">
        <b>{clock}</b>{' '}
        <span>{reveal >= REVEAL.when && distanceReadout(scene, time, isStraight, locale)}</span>
      </p>
    </>
  );
}

const Options = memo(function Options() {
  const { timeline } = useText();
  const slow = useStore((state) => state.slow);
  return (
    <DialogTrigger>
      <Pressable>
        <Button icon={Ellipsis} label={timeline.options} />
      </Pressable>
      <Popover placement="top end" className="popover">
        <Dialog aria-label={timeline.options}>
          <Toggle label={timeline.slow} isOn={slow} onChange={(isOn) => setState({ slow: isOn })} />
          <ViewToggle name="pauseAtImpact" label={timeline.pauseAtImpact} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
});

export function Timeline() {
  const { timeline } = useText();
  const playing = useStore((state) => state.playing);
  const isHidden = useReveal() < REVEAL.when;
  const hasImpact = useStore((state) => solutionOf(state.followed).impact !== null);
  return (
    <section className="timeline" aria-label={timeline.title}>
      <div className="transport">
        <Button
          look="primary"
          icon={playing ? Pause : Play}
          label={playing ? timeline.pause : timeline.play}
          disabled={isHidden}
          onClick={togglePlay}
        />
        <Button
          icon={ChevronLeft}
          label={timeline.back}
          disabled={isHidden}
          onClick={() => stepBy(-SINGLE_STEP)}
        />
        <Button
          icon={ChevronRight}
          label={timeline.forward}
          disabled={isHidden}
          onClick={() => stepBy(SINGLE_STEP)}
        />
        <Button
          icon={Diamond}
          className="to-impact"
          label={timeline.toImpact}
          disabled={isHidden || !hasImpact}
          onClick={() => goTo('impact')}
        />
      </div>
      <Scrubber />
      <Options />
    </section>
  );
}
