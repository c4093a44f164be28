// Checks a blamed state against a solution's label, by the rules of each game. It shares nothing with the core.

const keyOf = JSON.stringify;

function memoised(work) {
  const known = new Map();
  return (state) => {
    const key = keyOf(state);
    if (!known.has(key)) known.set(key, work(state));
    return known.get(key);
  };
}

function outcomes({ cards, known }) {
  const hidden = cards - known;
  const second = (hidden - known) / hidden / Math.max(hidden - 1, 1);
  return [
    [known / hidden, 1, { cards: cards - 2, known: known - 1 }],
    [second, 1, { cards: cards - 2, known }],
    [second * known, 2, { cards: cards - 2, known }],
    [second * (hidden - known - 2), 1, { cards, known: known + 2 }],
  ].filter(([chance]) => chance > 0);
}

const turns = memoised((state) =>
  outcomes(state).reduce((sum, [chance, cost, next]) => sum + chance * (cost + turns(next)), 0),
);

function moves({ strip: [top, bottom] }) {
  const fill = (row, at, size) =>
    row.startsWith(".".repeat(size), at) && row.slice(0, at) + "#".repeat(size) + row.slice(at + size);
  return [...top]
    .flatMap((_, at) => [
      [fill(top, at, 1), bottom],
      [top, fill(bottom, at, 1)],
      [fill(top, at, 2), fill(bottom, at, 2)],
    ])
    .filter((strip) => strip.every(Boolean))
    .map((strip) => ({ strip }));
}

const runOf = (length) => ({ strip: Array(2).fill(".".repeat(length)) });
const columnsOf = ({ strip: [top, bottom] }) => [...top].map((cell, at) => (cell === ".") + (bottom[at] === "."));
const runsOf = (state) => (columnsOf(state).join("").match(/2+/g) ?? []).map(({ length }) => runOf(length));

/** No move joins two runs, or a run and a loose cell, so a strip is their sum. */
const grundy = memoised((state) => {
  const columns = columnsOf(state);
  if (columns.some((free) => free < 2))
    return runsOf(state).reduce((sum, run) => sum ^ grundy(run), columns.filter((free) => free === 1).length % 2);
  const seen = new Set(moves(state).map(grundy));
  let mex = 0;
  while (seen.has(mex)) mex += 1;
  return mex;
});

const stripsOf = ({ board }) => board.flatMap((row, at) => (at % 2 ? [] : [{ strip: [row, board[at + 1]] }]));

function gameOf({ problem, meaning }) {
  if (problem === "perfect-memory") {
    const next = (state) => outcomes(state).map(([, , after]) => after);
    return { value: turns, next, starts: ({ rows, cols }) => [{ cards: rows * cols, known: 0 }] };
  }
  if (meaning?.name !== "run") return { value: grundy, next: moves, starts: stripsOf };
  const next = ({ strip }) => [...strip[0]].map((_, length) => runOf(length));
  return { value: grundy, next, starts: (input) => stripsOf(input).flatMap(runsOf) };
}

export function answerTo(problem, input) {
  if (problem === "perfect-memory") return turns({ cards: input.rows * input.cols, known: 0 });
  return stripsOf(input).reduce((sum, strip) => sum ^ grundy(strip), 0) ? "first" : "second";
}

export function isSame(got, expected) {
  return got === expected || (typeof got === "number" && Math.abs(got - expected) <= 1e-9 * Math.max(expected, 1));
}

/** Each value that a state was read, written or returned with, and the call in which that happened. */
function sightings({ names, meaning }, input, { steps, tables }) {
  const all = [];
  const calls = [{ frame: -1 }];
  for (const [at, step] of steps.entries()) {
    const see = (how, name, indices, value) => {
      const state = names.includes(name) && meaning(indices, input);
      if (state) all.push({ how, at, name, state, key: keyOf(state), value, frame: calls.at(-1).frame });
    };
    for (const { table, indices, value } of step.reads ?? []) see("read", tables[table].name, indices, value);
    if (step.kind === "write")
      for (const { table, indices, value } of step.cells) see("write", tables[table].name, indices, value);
    if (step.kind === "call") calls.push({ ...step, frame: at });
    if (step.kind === "return" && calls.length > 1) {
      const { name, variables = {} } = calls.at(-1);
      see("result", name, Object.values(variables), step.value ?? null);
      calls.pop();
      see("read", name, Object.values(variables), step.value ?? null);
    }
  }
  return all;
}

/** Whether the value of a state that the input starts from was wrong when it was last read. */
export function hasWrongState(solution, input, recording) {
  if (!solution.meaning) return false;
  const { value, starts } = gameOf(solution);
  const reads = sightings(solution, input, recording).filter(({ how }) => how === "read");
  const isMemoCheck = ({ name }) => name !== solution.names[0];
  return (
    recording.ending.kind === "finished" &&
    !recording.isCut &&
    starts(input).some((start) => {
      const last = reads.findLast((read) => read.key === keyOf(start) && !isMemoCheck(read));
      return last !== undefined && !isSame(last.value, value(start));
    })
  );
}

/** What is false in `blamed`, or nothing if that state is wrong and the states that it needed were right. */
export function objectionTo(blamed, solution, input, recording) {
  if (!solution.names.includes(blamed.name)) return "it holds no states";
  const { value, next } = gameOf(solution);
  const state = solution.meaning(blamed.indices, input);
  if (keyOf(state) !== keyOf(blamed.state)) return `it means ${keyOf(state)}`;
  if (!isSame(blamed.expected, value(state))) return `it should be ${value(state)}`;
  if (isSame(blamed.got, value(state))) return "it is right";
  const all = sightings(solution, input, recording);
  const own = all.filter(({ key, value }) => key === keyOf(state) && value === blamed.got);
  const needed = new Set(next(state).map((after) => keyOf(after)));
  const hadRightInputs = (made) => {
    const before = all.filter(({ frame, at }) => frame === made.frame && at <= made.at);
    const since = before.findLastIndex(({ how, key }) => how === "write" && key !== made.key && made.how === "write");
    const inputs = before.slice(since + 1).filter(({ how, key }) => how === "read" && needed.has(key));
    return [...new Map(inputs.map((read) => [read.key, read])).values()].every((read) =>
      isSame(read.value, value(read.state)),
    );
  };
  if (own.length === 0) return "it never had that value";
  // One whose value is first seen in a read was unwritten, and had no inputs.
  return own[0].how === "read" || hadRightInputs(own[0]) ? undefined : "a state that it needed was wrong";
}
