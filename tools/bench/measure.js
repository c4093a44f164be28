/** The least time for one call, in milliseconds, over batches that take about `budget` in all. */
export function time(work, budget = 200) {
  let [batch, least] = [1, Infinity];
  const end = performance.now() + budget;
  for (let round = 0; round < 3 || performance.now() < end; round += 1) {
    const start = performance.now();
    for (let call = 0; call < batch; call += 1) work();
    const took = performance.now() - start;
    least = Math.min(least, took / batch);
    if (took < 1) batch *= 2;
  }
  return least;
}

export function duration(milliseconds) {
  const [value, unit] = milliseconds < 1 ? [1000 * milliseconds, "µs"] : [milliseconds, "ms"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
