import { cameraAround, type Camera, type Disc } from '../../drawing/camera.ts';
import { roundStep } from '../../math/snap.ts';
import { advance, length, vec } from '../../math/vector.ts';
import type { Scales } from '../../scene/slider-scale.ts';
import { boxOfWalls } from '../crowd.ts';
import { sphereInput, type TableScene } from '../scene.ts';

export function stillDiscs(scene: TableScene): Disc[] {
  const { left, bottom, width, height } = boxOfWalls(scene);
  const isBare = scene.spheres.length + scene.walls.length === 0;
  const corners =
    scene.crowd.count > 0 || isBare ? [vec(left, bottom), vec(left + width, bottom + height)] : [];
  return [
    ...scene.spheres.map(({ x, y, r }) => ({ centre: vec(x, y), radius: r })),
    ...[...corners, ...scene.walls.flatMap(({ ax, ay, bx, by }) => [vec(ax, ay), vec(bx, by)])].map(
      (centre) => ({ centre, radius: 0 }),
    ),
  ];
}

const spanOf = ({ width, height }: Camera) => Math.max(width, height);

/** An arrow shows how far its sphere goes in this time, which keeps the longest under a quarter of the table. */
export function arrowTimeOfTable(scene: TableScene): number {
  const speeds = [
    ...scene.spheres.map((sphere) => length(sphereInput(sphere).velocity)),
    scene.crowd.count > 0 ? 4 * scene.crowd.speed : 0,
  ];
  const longest = spanOf(cameraAround(stillDiscs(scene))) / 12;
  return roundStep(Math.min(1e100, Math.max(1e-100, longest / (Math.max(...speeds) || longest))));
}

/** The walls and the start. Where no box holds the spheres in, there is room for them to move off. */
export function tableCamera(scene: TableScene): Camera {
  const arrowTime = arrowTimeOfTable(scene);
  const tips = scene.spheres
    .map(sphereInput)
    .map(({ position, velocity }) => ({ centre: advance(position, velocity, arrowTime), radius: 0 }));
  const camera = cameraAround([...stillDiscs(scene), ...tips]);
  const room = scene.walls.length < 2 && scene.spheres.length > 0 ? 1.6 : 1;
  return { ...camera, width: camera.width * room, height: camera.height * room };
}

/** `span` is that of the view. */
export function tableScales(scene: TableScene, span: number): Scales {
  const arrowTime = arrowTimeOfTable(scene);
  return { length: span / 2, speed: span / 4 / arrowTime, arrowTime };
}
