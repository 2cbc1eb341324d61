// Names the values of a story, and makes an unknown of each that is blank.
import type { Domain } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import { asLeaf, type Symbolic } from './claim.ts';
import { USUAL_G } from './legs.ts';
import type { Blank, PoseOptions } from './pose.ts';
import { LEG_IDS, VELOCITIES, type ScalarName, type Story, type StoryImpact } from './story.ts';
import type { Namer } from './velocities.ts';

/** With angles and no speed at all, the first speed that is missing sets the scale. */
const lacksScale = ({ impacts }: Story, scope: Scope) =>
  impacts.every(
    (impact) =>
      !impact.impulse &&
      !impact.force &&
      !impact.released &&
      LEG_IDS.every((id) => !impact[id]) &&
      VELOCITIES.flatMap((id) => [impact[id].x, impact[id].y, impact[id].speed]).every(
        (part) => !part || workOut(part, scope).isZero,
      ),
  );

export function makeNamer(story: Story, letters: Scope['letters'], blanks: Map<string, Blank>): Namer {
  const scope = { letters, known: new Map() };
  let needsScale = lacksScale(story, scope);
  return {
    scope,
    given: (name, formula) => asLeaf({ ...name, given: formula, value: workOut(formula, scope) }),
    unknown(name, domain) {
      const { role, impact, bodies = [], part = '' } = name;
      const spare = role === 'e' ? 'e' : part === 'speed' && needsScale ? 'u' : undefined;
      needsScale &&= spare !== 'u';
      const variable = { name: `${spare ?? ''}?${impact}${role}${bodies.join('+')}${part}`, domain };
      const named = { ...name, value: Ratio.of(variable) };
      blanks.set(variable.name, { variable, named, spare });
      return asLeaf(named);
    },
  };
}

export function poseValues(
  story: Story,
  given: StoryImpact,
  impact: number,
  namer: Namer,
  { isLenient }: PoseOptions,
) {
  const value = (role: ScalarName | 'wait', formula?: LetterFormula, domain: Domain = 'positive') =>
    formula ? namer.given({ role, impact }, formula) : namer.unknown({ role, impact }, domain);
  const plain = ['impulse', 'force', 'lasts', 'released', 'mu', ...LEG_IDS] as const;
  return {
    e: given.sticks || given.bursts ? tree.number(0) : value('e', given.e, isLenient ? 'unsigned' : 'unit'),
    ...(Object.fromEntries(plain.map((role) => [role, value(role, given[role])])) as Record<
      (typeof plain)[number],
      Symbolic
    >),
    wait: impact > 0 ? value('wait', undefined, 'unsigned') : tree.number(0),
    travel: value('travel', given.travel, 'unsigned'),
    thrown1: given.thrown1 ? value('thrown1', given.thrown1) : tree.number(0),
    g: value('g', story.impacts[0]?.g ?? tree.number(USUAL_G)),
  };
}
