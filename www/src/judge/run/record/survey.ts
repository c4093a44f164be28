// Finds what the answer depends on, in a run that is too long to keep whole.
//
// Each write to a huge table ends a stretch of the run. The last stretch is needed, and so is each that wrote a cell
// which a needed stretch read.

const CHUNK = 2 ** 20;
/** 160 MB of accesses. */
const MOST_CHUNKS = 40;
/** The reader's JavaScript has its own, which counts against its memory. */
const Entries = Int32Array;

export class Survey {
  /** Each entry is a cell's hash, doubled, plus one for a write. */
  readonly #chunks: Int32Array[] = [];
  #chunk = new Entries(0);
  #used = 0;
  #writes = 0;
  #hasOverflowed = false;

  read(hash: number): void {
    this.#add(hash << 1);
  }

  write(hash: number): void {
    this.#add((hash << 1) | 1);
    this.#writes += 1;
  }

  /** The stretches to keep, each by the number of writes before it. Nothing if that would leave none out. */
  needed(): Set<number> | undefined {
    if (this.#hasOverflowed) return undefined;
    let stretch = this.#writes;
    let isNeeded = true;
    // The first stretch sets the tables up.
    const stretches = new Set([0, stretch]);
    const cells = new Set<number>();
    for (const chunk of this.#chunks.toReversed()) {
      for (let at = (chunk === this.#chunk ? this.#used : CHUNK) - 1; at >= 0; at -= 1) {
        const entry = chunk[at] ?? 0;
        if (entry & 1) {
          stretch -= 1;
          isNeeded = cells.delete(entry >> 1);
          if (isNeeded) stretches.add(stretch);
        } else if (isNeeded) cells.add(entry >> 1);
      }
    }
    return stretches.size > 2 && stretches.size <= this.#writes ? stretches : undefined;
  }

  #add(entry: number): void {
    if (this.#used === this.#chunk.length) {
      this.#hasOverflowed = this.#chunks.length === MOST_CHUNKS;
      if (this.#hasOverflowed) return;
      this.#chunk = new Entries(CHUNK);
      this.#chunks.push(this.#chunk);
      this.#used = 0;
    }
    this.#chunk[this.#used++] = entry;
  }
}
