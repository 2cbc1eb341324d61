import { CornerDownRight } from 'lucide-react';
import { MOST_IMPACTS } from '../../../../src/impact/scene.ts';
import { numberAt } from '../../../../src/impact/steps/symbols.ts';
import { bodyName, capitalised } from '../../../../src/impact/wording.ts';
import { placesOf } from '../../../../src/physics/impact/story.ts';
import { useLocale } from '../../../store/hooks.ts';
import { addImpact, showImpact } from '../../../store/impact/edits.ts';
import { Button } from '../../../ui/Button.tsx';
import { Popover } from '../../../ui/Popover.tsx';
import common from '../../../ui/text.module.css';
import { useImpact } from '../use-impact.ts';

/** Offers each sphere to a wall, a new sphere, or the one it met before. A later impact may be what settles this one. */
export function NextImpact() {
  const [impact, locale] = [useImpact(), useLocale()];
  const [{ scene, problem, numbers, partners }, { chain }] = [impact, locale.text.impact];
  const name = (number: number) => bodyName(impact, number, locale);
  const isJoined = problem.sticks && !problem.isWall;
  const button = { icon: CornerDownRight, children: chain.next };
  if (scene.shown < scene.setups.length - 1)
    return <Button {...button} onClick={({ detail }) => detail < 2 && showImpact(scene.shown + 1)} />;
  if (scene.setups.length >= MOST_IMPACTS || (problem.sticks && problem.isWall)) return null;
  return (
    <Popover button={button} label={chain.next}>
      {isJoined && <p className={common.note}>{chain.joined(name(numbers[0]))}</p>}
      {(isJoined ? ([0] as const) : placesOf(problem).toReversed()).flatMap((place) => {
        const [who, partner] = [name(numberAt(impact, place)), place === 2 ? undefined : partners[place]];
        const offers = [
          ...(partner === undefined ? [] : [['partner', chain.partner(who, name(partner))] as const]),
          ...(['wall', 'sphere'] as const).map(
            (kind) =>
              [
                kind,
                (kind === 'wall' && impact.scenario.isUpright ? chain.bounces : chain.onto[kind])(who),
              ] as const,
          ),
          ['burst', chain.bursts(who)] as const,
        ];
        return offers.map(([kind, words]) => (
          <Button
            key={`${place} ${kind}`}
            look="item"
            data-closes
            onClick={({ detail }) => detail < 2 && addImpact(place, kind)}
          >
            {capitalised(words)}
          </Button>
        ));
      })}
    </Popover>
  );
}
