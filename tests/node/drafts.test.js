// The judge's drafts: nothing but the reader's own typing drops what the reader wrote.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
const { Drafts } = await source("judge/saved/drafts.ts");
after(close);

const [TAB, STARTER] = ["javascript", "function f() {}"];
let problems = 0;

function storage(isFull) {
  const items = new Map();
  const setItem = (key, text) => {
    if (isFull) throw new Error("Full");
    items.set(key, text);
  };
  return { getItem: (key) => items.get(key) ?? null, setItem, removeItem: (key) => items.delete(key) };
}

/** Empties the storage, and gives a way to open judges of one new problem. */
function begin(...full) {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(globalThis, name, { value: storage(full.includes(name)), configurable: true });
  const id = `problem${problems++}`;
  return Object.assign(() => new Drafts(id, () => STARTER), { key: `upsolve.draft.${id}.${TAB}` });
}

/** All that a reader can get to by switching drafts. */
function reachable(drafts) {
  const seen = [drafts.read(TAB)];
  for (let left = drafts.aside(TAB).length; left > 0; left -= 1) {
    drafts.edit(TAB, drafts.aside(TAB)[0]);
    seen.push(drafts.read(TAB));
  }
  return seen;
}

for (const full of [[], ["localStorage"], ["localStorage", "sessionStorage"]]) {
  test(`no run of scripts, resets and edits in three judges loses a draft (full: ${full})`, () => {
    let state = 1;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    for (let run = 0; run < 300; run += 1) {
      const open = begin(...full);
      const judges = [open(), open(), open()];
      const written = new Set();
      for (let turn = 0; turn < 25; turn += 1) {
        const at = below(judges.length);
        const drafts = judges[at];
        const type = () => {
          written.delete(drafts.read(TAB));
          drafts.edit(TAB, `mine ${turn}`);
          written.add(`mine ${turn}`);
        };
        const actions = [
          type,
          () => drafts.replace(TAB, `script ${below(3)}`, "script"),
          () => drafts.replace(TAB, [...written][0] ?? "", "script"),
          () => drafts.replace(TAB, STARTER, "reset"),
          () => drafts.aside(TAB).length > 0 && drafts.edit(TAB, drafts.aside(TAB)[0]),
          () => drafts.refresh(),
          () => judges.splice(at, 1, open()),
        ];
        actions[below(actions.length)]();
      }
      const found = reachable(open());
      for (const code of written) assert.ok(found.includes(code), `run ${run} lost “${code}”`);
      if (written.size > 0) assert.equal(open().isSaved(TAB), full.length === 0);
    }
  });
}

test("a script's code, the starter and blanks are not kept, and typing keeps nothing", () => {
  const open = begin();
  for (const code of ["one", "two", "one"]) open().replace(TAB, code, "script");
  assert.deepEqual(open().aside(TAB), []);
  for (const code of [" ", `${STARTER} `]) {
    open().edit(TAB, code);
    open().replace(TAB, "one", "script");
  }
  const drafts = open();
  for (const code of ["m", "mi", "mine"]) drafts.edit(TAB, code);
  assert.deepEqual(JSON.parse(localStorage.getItem(open.key)), { version: 1, code: "mine" });
});

test("Reset of a script's code can be undone, but the reader's own comes first", () => {
  const drafts = begin()();
  drafts.replace(TAB, "theirs", "script");
  drafts.replace(TAB, STARTER, "reset");
  assert.deepEqual(drafts.aside(TAB), ["theirs"]);
  drafts.edit(TAB, "theirs");
  drafts.edit(TAB, "mine");
  drafts.replace(TAB, "theirs", "script");
  drafts.replace(TAB, STARTER, "reset");
  assert.deepEqual(drafts.aside(TAB), ["mine"]);
});

test("a record with no givenBy keeps its replaced code from a script, and a damaged one opens", () => {
  const open = begin();
  localStorage.setItem(open.key, JSON.stringify({ version: 1, code: "theirs", replaced: "mine" }));
  open().replace(TAB, "other", "script");
  assert.deepEqual(reachable(open()), ["other", "mine"]);
  localStorage.setItem(open.key, JSON.stringify({ version: 1, code: 7, givenBy: {}, kept: [null, "mine"] }));
  assert.deepEqual(reachable(open()), [undefined, "mine"]);
});
