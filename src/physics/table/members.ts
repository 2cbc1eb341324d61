// Which spheres are in a cell, and which cells a sphere is in. Each sphere's cells are a linked list, and the lists share
// two arrays. An array for each sphere would scatter them in memory.
import type { Cell } from './cells.ts';

export const NO_LINK = -1;

export class Members {
  /** By sphere. */
  private readonly firstLinks: Int32Array;
  /** By link. */
  private readonly cells: Cell[] = [];
  private readonly nextLinks: number[] = [];
  /** The links that are not in use are a list too. */
  private firstSpare = NO_LINK;

  constructor(count: number) {
    this.firstLinks = new Int32Array(count).fill(NO_LINK);
  }

  firstLink(sphere: number): number {
    return this.firstLinks[sphere] as number;
  }

  nextLink(link: number): number {
    return this.nextLinks[link] as number;
  }

  cellOf(link: number): Cell {
    return this.cells[link] as Cell;
  }

  isInSeveral(sphere: number): boolean {
    return this.nextLink(this.firstLink(sphere)) !== NO_LINK;
  }

  join(sphere: number, cell: Cell): void {
    cell.spheres.push(sphere);
    let link = this.firstSpare;
    if (link === NO_LINK) link = this.cells.length;
    else this.firstSpare = this.nextLink(link);
    this.cells[link] = cell;
    this.nextLinks[link] = this.firstLink(sphere);
    this.firstLinks[sphere] = link;
  }

  leaveAll(sphere: number): void {
    for (let link = this.firstLink(sphere); link !== NO_LINK; link = this.firstLink(sphere)) {
      const { spheres } = this.cellOf(link);
      const last = spheres.pop() as number;
      if (last !== sphere) spheres[spheres.indexOf(sphere)] = last;
      this.firstLinks[sphere] = this.nextLink(link);
      this.nextLinks[link] = this.firstSpare;
      this.firstSpare = link;
    }
  }
}
