import type { Index } from "../../../replay/recording.js";

/** A table with room for more cells than this may have most of its work left out. */
const HUGE = 4_096;

/** An array or a map of a running program, as the tape knows it. */
export class Table {
  /** Its place in the recording, once a step has named it. */
  id: number | undefined;
  isHuge = false;
  #keys = 0;

  /** `serial` tells it from the run's other tables. */
  constructor(
    readonly name: string,
    readonly serial: number,
  ) {}

  /** Notes that it reaches as far as the cell at `indices`. */
  reach(indices: readonly Index[]): void {
    if (this.isHuge) return;
    let room = 1;
    for (const index of indices) room *= typeof index === "number" ? Math.abs(index) + 1 : ++this.#keys;
    this.isHuge = room > HUGE;
  }

  /** A number for a cell, which another cell is very unlikely to have. */
  hash(indices: readonly Index[]): number {
    let hash = Math.imul(this.serial, 0x9e3779b1);
    for (const index of indices) {
      if (typeof index === "number") hash = Math.imul(hash, 8191) + index;
      else for (let at = 0; at < index.length; at += 1) hash = Math.imul(hash, 131) + index.charCodeAt(at);
    }
    return hash;
  }
}
