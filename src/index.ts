export { solve } from './physics/sweep/solve.ts';
export type {
  Impact,
  Model,
  Outcome,
  SceneInput as Scene,
  Solution,
  SphereInput as Sphere,
  Working,
} from './physics/types.ts';
export type { Vec, Vec3 } from './math/vector.ts';
