// All the spheres' numbers lie in one array, six to a sphere. As fields of objects they are scattered in memory, which
// made an impact among 10,000 spheres cost over twice what it does among 1,000.

/** Sphere i is at (x, y) at time t. Only a contact moves t on, so that rounding does not build up. */
export class States {
  private readonly values: Float64Array;

  constructor(count: number) {
    this.values = new Float64Array(6 * count);
  }

  t(i: number): number {
    return this.values[6 * i] as number;
  }

  x(i: number): number {
    return this.values[6 * i + 1] as number;
  }

  y(i: number): number {
    return this.values[6 * i + 2] as number;
  }

  vx(i: number): number {
    return this.values[6 * i + 3] as number;
  }

  vy(i: number): number {
    return this.values[6 * i + 4] as number;
  }

  radius(i: number): number {
    return this.values[6 * i + 5] as number;
  }

  place(i: number, t: number, x: number, y: number): void {
    this.values[6 * i] = t;
    this.values[6 * i + 1] = x;
    this.values[6 * i + 2] = y;
  }

  setVelocity(i: number, vx: number, vy: number): void {
    this.values[6 * i + 3] = vx;
    this.values[6 * i + 4] = vy;
  }

  setRadius(i: number, radius: number): void {
    this.values[6 * i + 5] = radius;
  }
}
