export { solve } from './physics/solve.ts';
export type {
  Impact,
  Model,
  Outcome,
  SceneInput as Scene,
  Solution,
  SphereInput as Sphere,
  Working,
} from './physics/types.ts';
export type { Vec } from './physics/vector.ts';
