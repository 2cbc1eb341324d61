import { timeOfDayAt } from '../../../src/explore/clock.ts';
import type { Revealed } from '../../../src/explore/revealed.ts';
import { rootPrecision } from '../../../src/explore/steps/symbols.ts';
import { exactTime } from '../../../src/explore/time.ts';
import { distanceReadout } from '../../../src/explore/verdict.ts';
import type { Locale } from '../../../src/language/locale.ts';
import { unitsOf } from '../../../src/language/units.ts';
import { withUnit } from '../../../src/language/write-number.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import type { Time } from '../../../src/scene/time.ts';
import { selectDisplay, selectRevealed } from '../../store/explore/selectors.ts';
import { selectLocale, selectTime } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { Playback } from '../common/Playback.tsx';
import { Switches } from './controls/Switches.tsx';

const readClock = memoiseLast((revealed: Revealed, time: Time, locale: Locale): string => {
  const { when } = revealed;
  const isAtImpact = when && time === 'impact';
  const { values, coords } = revealed.scene;
  const reading = locale.numbers.named(
    isAtImpact ? 't = t₀' : 't',
    exactTime(revealed, time),
    isAtImpact ? rootPrecision(when) : { full: true },
  );
  const timeOfDay = timeOfDayAt(exactTime(revealed, time), values, locale);
  return (
    withUnit(reading, coords === 'physics' ? unitsOf(values, locale).time : '') +
    (timeOfDay && ` (${timeOfDay})`)
  );
});

const clockReading = (state: State) =>
  readClock(selectRevealed(state), selectTime(state), selectLocale(state));

// React asks for a selected value several times in one render.
const readDistance = memoiseLast(distanceReadout);

function distanceReading(state: State): string {
  const revealed = selectRevealed(state);
  return revealed.when
    ? readDistance(revealed, selectTime(state), selectDisplay(state).passThrough, selectLocale(state))
    : '';
}

export const ExploreTimeline = () => (
  <Playback clockOf={clockReading} detailOf={distanceReading} mark="t₀">
    <Switches />
  </Playback>
);
