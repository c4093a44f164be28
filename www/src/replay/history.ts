/** Something that changes from step to step. */
export class History<T> {
  readonly steps: number[] = [];
  readonly values: T[] = [];

  /** Steps are added in order. */
  add(step: number, value: T): void {
    this.steps.push(step);
    this.values.push(value);
  }

  /** How many changes there have been by the end of `step`. */
  countAt(step: number): number {
    let low = 0;
    let high = this.steps.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.steps[middle] ?? 0) <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  at(step: number): T | undefined {
    return this.values[this.countAt(step) - 1];
  }
}
