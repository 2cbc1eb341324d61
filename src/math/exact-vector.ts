import { Exact } from './exact.ts';
import type { Vec } from './vector.ts';

export class ExactVec {
  readonly x: Exact;
  readonly y: Exact;

  constructor(x: Exact, y: Exact) {
    this.x = x;
    this.y = y;
  }

  static of({ x, y }: Vec): ExactVec {
    return new ExactVec(Exact.of(x), Exact.of(y));
  }

  get isZero(): boolean {
    return this.x.sign === 0 && this.y.sign === 0;
  }

  plus(other: ExactVec): ExactVec {
    return new ExactVec(this.x.plus(other.x), this.y.plus(other.y));
  }

  minus(other: ExactVec): ExactVec {
    return new ExactVec(this.x.minus(other.x), this.y.minus(other.y));
  }

  times(factor: Exact | number): ExactVec {
    return new ExactVec(this.x.times(factor), this.y.times(factor));
  }

  over(divisor: Exact | number): ExactVec {
    return new ExactVec(this.x.over(divisor), this.y.over(divisor));
  }

  dot(other: ExactVec): Exact {
    return this.x.times(other.x).plus(this.y.times(other.y));
  }

  cross(other: ExactVec): Exact {
    return this.x.times(other.y).minus(this.y.times(other.x));
  }

  length(): Exact {
    return this.dot(this).sqrt();
  }

  toVec(): Vec {
    return { x: this.x.toNumber(), y: this.y.toNumber() };
  }
}
