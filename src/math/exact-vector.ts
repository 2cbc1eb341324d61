import { Exact } from './exact.ts';
import { vec, type Vec } from './vector.ts';

export class ExactVec {
  readonly x: Exact;
  readonly y: Exact;
  /** Missing in the plane, and then read as 0. A result has a z when any operand has. */
  readonly z: Exact | undefined;

  constructor(x: Exact, y: Exact, z?: Exact) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  static of({ x, y, z }: Vec): ExactVec {
    return new ExactVec(Exact.of(x), Exact.of(y), z === undefined ? undefined : Exact.of(z));
  }

  /** Two in the plane, three in space. */
  get parts(): readonly Exact[] {
    return this.z ? [this.x, this.y, this.z] : [this.x, this.y];
  }

  get isZero(): boolean {
    return this.parts.every((part) => part.sign === 0);
  }

  map(change: (part: Exact) => Exact): ExactVec {
    return new ExactVec(change(this.x), change(this.y), this.z && change(this.z));
  }

  plus(other: ExactVec): ExactVec {
    const z = other.z ? (this.z?.plus(other.z) ?? other.z) : this.z;
    return new ExactVec(this.x.plus(other.x), this.y.plus(other.y), z);
  }

  minus(other: ExactVec): ExactVec {
    const z = other.z ? (this.z?.minus(other.z) ?? other.z.negated()) : this.z;
    return new ExactVec(this.x.minus(other.x), this.y.minus(other.y), z);
  }

  times(factor: Exact | number): ExactVec {
    return this.map((part) => part.times(factor));
  }

  over(divisor: Exact | number): ExactVec {
    return this.map((part) => part.over(divisor));
  }

  dot(other: ExactVec): Exact {
    const inPlane = this.x.times(other.x).plus(this.y.times(other.y));
    return this.z && other.z ? inPlane.plus(this.z.times(other.z)) : inPlane;
  }

  /** The z part of the cross product, which in the plane is all of it. */
  cross(other: ExactVec): Exact {
    return this.x.times(other.y).minus(this.y.times(other.x));
  }

  /** ‖u × v‖², in the plane or in space. */
  crossSquared(other: ExactVec): Exact {
    const aboutZ = this.cross(other).squared();
    if (!this.z && !other.z) return aboutZ;
    const [z, otherZ] = [this.z ?? 0, other.z ?? 0];
    const aboutX = this.y.times(otherZ).minus(other.y.times(z));
    const aboutY = other.x.times(z).minus(this.x.times(otherZ));
    return aboutX.squared().plus(aboutY.squared()).plus(aboutZ);
  }

  length(): Exact {
    return this.dot(this).sqrt();
  }

  toVec(): Vec {
    return vec(this.x.toNumber(), this.y.toNumber(), this.z?.toNumber());
  }
}
