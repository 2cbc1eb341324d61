// Scenes as the app holds them. Those of scenes.ts are inputs to the library's `solve`.
import { reveal } from '../../src/explore/revealed.ts';
import { sceneFrom } from '../../src/explore/scene.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { readLink } from '../../src/formats/link.ts';
import { REVEAL } from '../../src/working/hiding.ts';

export const BOARD = '#vx1=10&r1=2&x2=8&y2=3&r2=3';

export function viewAt(link) {
  const { value, refusal } = readLink(link, 'en');
  if (refusal) throw new Error(`${link} is refused: ${refusal.cause?.kind ?? refusal.kind}.`);
  return value.view;
}

export const sceneAt = (link) => viewAt(link).scene;

/** The check scene, with any of its keys changed. */
export const boardWith = (keys = '') => sceneAt(`${BOARD}&${keys}`);

export function sceneOfInput({ spheres, model, restitution }) {
  const fields = spheres.flatMap(({ position: { x, y }, velocity, radius, mass }, index) =>
    Object.entries({ x, y, vx: velocity.x, vy: velocity.y, r: radius, m: mass ?? 1 }).map(([name, value]) => [
      `${name}${index + 1}`,
      value + 0,
    ]),
  );
  return sceneFrom({ ...Object.fromEntries(fields), model: model ?? 'mirror', e: restitution ?? 1 });
}

export const inputOf = ({ spheres, model, exact, values }) => ({
  spheres,
  model,
  restitution: exact.restitution.toNumber(),
  duration: exact.duration?.toNumber() ?? 1e12,
  dimensions: values.dims,
});

export const revealedOf = (scene, level = REVEAL.where, withheld = null) =>
  reveal(solveScene(scene), { level, withheld: withheld ?? [] });
