const table = new Map();

function get(pairs, unseen) {
  return table.get(`${pairs} ${unseen}`) ?? 0;
}

function getExpectation(N, M) {
  const n = (N * M) / 2;
  for (let pairs = 1; pairs <= n; pairs++) {
    for (let unseen = pairs; unseen <= 2 * pairs; unseen++) {
      const known = 2 * pairs - unseen;
      const other = unseen - known;
      let turns = 1 + (known / unseen) * get(pairs - 1, unseen - 1);
      if (other > 0) {
        const share = other / (unseen * (unseen - 1));
        turns += share * get(pairs - 1, unseen - 2);
        turns += share * known * (1 + get(pairs - 1, unseen - 2));
        turns += share * (other - 2) * get(pairs, unseen - 2);
      }
      table.set(`${pairs} ${unseen}`, turns);
    }
  }
  return get(n, 2 * n);
}
