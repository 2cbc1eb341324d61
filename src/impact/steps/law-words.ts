// What each law, condition and failure is called.
import { Ratio } from '../../algebra/ratio.ts';
import { evidentTruth } from '../../algebra/regions.ts';
import { workOut } from '../../algebra/work-out.ts';
import { withUnit } from '../../language/write-number.ts';
import { unitOf } from '../../math/units.ts';
import { valueInSolution } from '../../physics/impact/answers.ts';
import type { Held, Source } from '../../physics/impact/claim.ts';
import { scopeOf } from '../../physics/impact/facts.ts';
import { LEGS, lengthFromSpeeds } from '../../physics/impact/legs.ts';
import { MEASURES } from '../../physics/impact/measures.ts';
import { isAtCeiling } from '../../physics/impact/journey.ts';
import { boundsOn, type Attack, type DeadEnd, type Finding } from '../../physics/impact/progress.ts';
import { LEG_IDS } from '../../physics/impact/story.ts';
import { isExactRow, type Step } from '../../working/tokens.ts';
import { bodyName, describeFact, impactAt, quantityLabel } from '../wording.ts';
import type { Pen } from './pen.ts';
import { compareRows, equal } from './rows.ts';
import { numberAt } from './symbols.ts';

export type Heading = Pick<Step, 'title' | 'reason'>;

export function describeSource(
  { impact, locale, text }: Pen,
  { kind, impact: index, place = 0, part, fact }: Source,
): Heading {
  const own = impactAt(impact, index) ?? impact;
  const { isWall, sticks, bursts, frame } = own.scenario;
  const who = bodyName(impact, numberAt(own, place), locale);
  const conversion = impact.posed.story.speedUnit.compare(1) === 0 ? '' : ` ${text.inMetres}`;
  switch (kind) {
    case 'momentum':
      return {
        title: text.momentum + (part === 'x' || part === 'y' ? `, ${part}` : ''),
        reason: bursts
          ? text.momentumBursting
          : sticks
            ? text.momentumSticking
            : frame.units
              ? text.momentumKept
              : text.momentumEachWay,
      };
    case 'restitution':
      return !frame.units ? text.restitutionAlongChange : isWall ? text.restitutionWall : text.restitution;
    case 'smooth':
      return isWall ? text.smoothWall : text.smooth;
    case 'impulse':
      return { title: text.impulse(who), reason: text.impulseIs + conversion };
    case 'drop':
    case 'rise':
    case 'slide': {
      const isOne = isWall || (kind === 'drop' ? bursts : sticks);
      const { title, reason } = text.legs[kind];
      return {
        title: isOne ? title : text.ofBody(title, who),
        reason: reason + (conversion && ` ${text.inSI}`),
      };
    }
    case 'return':
      return { ...text.return, title: isWall ? text.return.title : text.ofBody(text.return.title, who) };
    case 'journey':
      return {
        title: text.journey.title,
        reason:
          text.journey[own.scenario.journey === 'slides' ? 'friction' : 'gravity'] +
          (conversion && ` ${text.journey.units}`),
      };
    case 'meeting':
      return isWall ? text.backAtWall : text.meeting;
    case 'travel':
      return own.scenario.journey === 'steady' ? text.travel : text.unevenTravel;
    case 'force':
      return own.scenario.isUpright && !isAtCeiling(own.scenario)
        ? { ...text.force, reason: `${text.force.reason} ${text.besidesWeight}` }
        : text.force;
    case 'released':
      return { ...text.released, reason: text.released.reason + conversion };
    case 'speed':
    case 'slant':
    case 'mass':
      return text[kind](who);
    case 'fact':
    case 'word': {
      const given = impact.scene.facts[fact ?? -1];
      return { title: text.givenThat(given ? describeFact(impact, given, locale) : ''), reason: '' };
    }
    default:
      return text[kind];
  }
}

/** An equation with no root within a blank's bounds may have one outside them, which says more. */
function findBrokenBound(attack: Attack, { value, relation: sign }: Held): Held | undefined {
  const factors =
    sign === '=' ? value.factors.filter(([, power]) => power > 0).map(([factor]) => factor) : [];
  const roots = factors
    .toSorted((one, other) => other.terms.length - one.terms.length)
    .flatMap((factor) =>
      factor.variables.toReversed().flatMap((variable): Finding[] => {
        const [constant, slope, higher] = factor.coefficients(variable).map((each) => Ratio.of(each));
        return constant &&
          slope &&
          !higher &&
          (attack.posed.blanks.has(variable.name) ||
            (factor.variables.length === 1 && !variable.square && !variable.isAngle))
          ? [[variable, constant.over(slope).scaled(-1)]]
          : [];
      }),
    );
  return roots.flatMap((root) => boundsOn(root, attack)).find((each) => evidentTruth(each) === false);
}

/** A given length, energy or mass, against what the other givens make it. */
function describeImbalance(
  { impact, locale, text, forms, plain }: Pen,
  attack: Attack,
  { claim: stated }: Held,
): string | undefined {
  const { kind, impact: index, place } = stated.source;
  const [own, scenario] = [impactAt(impact, index), attack.posed.scenarios[index]];
  const leg = LEG_IDS.find((each) => LEGS[each].kind === kind && LEGS[each].place === place);
  const id = leg ?? (kind === 'released' ? kind : kind === 'pieces' ? 'mass' : undefined);
  if (!own || !scenario || !id) return undefined;
  if (stated.relation !== '=') return text.failures.slower;
  const implied = valueInSolution(
    leg ? lengthFromSpeeds(scenario, leg, attack.posed.story) : stated.left,
    attack,
  )?.number;
  if (!implied) return text.failures.energy(quantityLabel(own, id, locale));
  const unit = unitOf(MEASURES[id].dimension, impact.scene.units)?.symbol ?? '';
  const value = forms(Ratio.of(implied)).at(-1) ?? [];
  const amount = withUnit(plain(value), unit);
  return text.failures.implies(
    quantityLabel(own, id, locale),
    isExactRow(value) ? amount : locale.text.impact.answers.about(amount),
  );
}

/** Why a line of attack ends, as a clause. The root that is being dropped is not said twice; with `true`, no value is said. */
export function describeFailure(pen: Pen, { attack, failed }: DeadEnd, root?: string | true): string {
  const words = pen.text.failures;
  if (failed === 'mirror') return words.mirror;
  const { source, left, relation: sign, right } = failed.claim;
  if (
    source.kind === 'approach' ||
    source.kind === 'parting' ||
    source.kind === 'reach' ||
    source.kind === 'onward' ||
    source.kind === 'root' ||
    source.kind === 'divisor'
  )
    return words[source.kind];
  const fact = pen.impact.scene.facts[source.fact ?? -1];
  // Beside a root that is kept, to deny the fact would read as denying the question.
  const outside = fact && root ? findBrokenBound(attack, failed) : undefined;
  if (outside) return describeFailure(pen, { attack, failed: outside }, root);
  if (fact) return words.fact(describeFact(pen.impact, fact, pen.locale));
  const imbalance = describeImbalance(pen, attack, failed);
  if (imbalance) return imbalance;
  const bound = source.kind === 'bound' ? undefined : findBrokenBound(attack, failed);
  if (bound) return describeFailure(pen, { attack, failed: bound }, root === true || undefined);
  if (source.kind === 'momentum') return words.momentum;
  if (source.kind !== 'bound') return words.law(describeSource(pen, source).title);
  const value = failed.value.plus(workOut(right, scopeOf(attack)));
  const stated = pen.plain(equal(pen.symbols(left), ...pen.forms(value, [1]).slice(0, 1)));
  const made = root === true || stated === root ? '' : stated;
  const role =
    left.op === 'leaf'
      ? left.leaf.role
      : pen.impact.posed.letters.get(left.op === 'letter' ? left.name : '')?.domain === 'unit'
        ? 'e'
        : undefined;
  if (left.op === 'leaf' && left.leaf.part === 'speed' && value.isZero) return words.atRest;
  if (role === 'u' && left.op === 'leaf' && !left.leaf.part) return words.comesDown;
  if (left.op === 'leaf' && left.leaf.part === 'speed' && !left.leaf.given) return words.backwards;
  if (role === 'm') return words.mass(made);
  if (role === 'e') return words[sign === '≤' ? 'eOverOne' : 'eNegative'](made);
  return words.bound(made, pen.plain(compareRows(pen.symbols(left), sign, pen.symbols(right))));
}
