export { solve } from './physics/sweep/solve.ts';
export { simulate } from './physics/table/simulate.ts';
export type {
  Simulation,
  TableEvent,
  TableInput as Table,
  WallInput as Wall,
} from './physics/table/types.ts';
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
