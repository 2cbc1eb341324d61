import { tryStory } from '../../src/impact/cases/tried.ts';
import { impactFrom } from '../../src/impact/keys.ts';
import { viewStory } from '../../src/impact/motion/story-view.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { keysOf } from './impacts.ts';

/** A story as the stage has it, from a link or its keys. */
export function storyOf(link, tried = '', { level = 3, solution = 0 } = {}) {
  const scene = impactFrom(typeof link === 'string' ? keysOf(link) : link);
  const attempt = tryStory(scene, solution, tried);
  const impacts = attempt.version.impacts.map((impact) =>
    revealImpact(impact, { level, isPredicting: true }),
  );
  return { scene, ...viewStory(impacts, attempt) };
}

export const CHASE = 'm1=m&m2=3m&ux1=4u&ux2=0&e=e&name1=P&name2=Q&i2carry=2&i2with=wall&i2e=1/2';

/** With ordinary spaces. */
export const plainly = (text) => text.replace(/\s/g, ' ');
