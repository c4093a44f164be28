// Every reply to every question is explained, in both languages.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { close, source } from "../support/controller.js";

const [{ DEFINITIONS }, { callCore }] = await Promise.all(["problems/registry.ts", "core/api.ts"].map(source));
after(close);

const SEEDS = 12;

const stateOf = ({ cards, known }) => [cards, known];
const quotient = ({ top, bottom }) => [top, bottom];
const heaps = { facts: ({ xor, heaps }) => [xor, ...heaps], reply: ({ own }) => [own.heap, own.left] };
const inputOf = ({ input }) => input;
const itself = (facts) => facts;

/**
 * What each digest covers: the question's input, its other numbers, and each reply's numbers. A member that is not
 * named here may be added or changed. Left out, `input` and `facts` are empty, and a reply is a bare number.
 */
const PINNED = {
  "perfect-memory": {
    average: { facts: ({ lowest, counts }) => [lowest, ...counts] },
    flip: { facts: ({ raised, faces }) => [raised, ...faces].map((one) => one ?? -1), reply: ({ card }) => [card] },
    chance: { facts: stateOf, reply: quotient },
    after: { facts: stateOf, reply: ({ turns, next }) => [turns, ...stateOf(next)] },
    order: { facts: ({ cards, latest }) => [cards, ...stateOf(latest)], reply: ({ state }) => stateOf(state) },
    turns: { input: inputOf, facts: ({ seed }) => [seed] },
  },
  "approximate-division": {
    power: { input: itself },
    shift: { input: itself, reply: quotient },
    slice: { input: itself, reply: ({ weight, slices }) => [weight, slices] },
    plate: { input: itself, reply: quotient },
    slowest: { facts: ({ worst, largest }) => [worst, largest] },
    overflow: { input: itself },
    doubling: { facts: ({ k }) => [k], reply: itself },
  },
  "guitar-chords": {
    note: { facts: ({ open, fret }) => [open, fret], reply: ({ to }) => [to] },
    stretch: { facts: ({ frets }) => frets },
    octave: { facts: ({ frets, stretch }) => [...frets, stretch], reply: ({ fret }) => (fret === null ? [] : [fret]) },
    count: { input: itself, reply: ({ total, choices, isProduct }) => [total, choices, Number(isProduct)] },
    fits: {
      input: inputOf,
      facts: ({ window }) => [window.start, window.width],
      reply: (fit) => [["yes", "silent-string", "missing-note", "crowded"].indexOf(fit)],
    },
    reseat: {
      input: inputOf,
      facts: ({ window, seats }) => [window.start, window.width, ...seats.map((pitch) => pitch ?? 12)],
      reply: ({ pitch }) => [pitch],
    },
  },
  "little-squares": {
    move: { input: itself, reply: ({ own: { played, left } }) => [played.row, played.col, played.size, left] },
    pair: { input: inputOf, reply: (winner) => [["first", "second"].indexOf(winner)] },
    "two-heaps": heaps,
    "three-heaps": heaps,
    mex: { input: inputOf },
    pieces: { input: inputOf, facts: ({ runs }) => runs },
  },
};

function pinnedPart(id, name, seed) {
  const question = callCore(id, (core) => core.ask(id, name, seed));
  assert.equal(question.name, name);
  const { input, facts = () => [], reply = (number) => [number] } = PINNED[id][name];
  return [
    input ? callCore(id, (core) => core.fields(id, input(question.facts))) : [],
    facts(question.facts),
    question.replies.map(({ value }) => reply(value)),
    question.replies.findIndex(({ reason }) => reason === null),
  ];
}

test("a stored question, seed and reply mean what they did", () => {
  const promised = JSON.parse(readFileSync(new URL("../promises/questions.json", import.meta.url), "utf8"));
  for (const [id, digests] of Object.entries(promised)) {
    for (const [name, digest] of Object.entries(digests)) {
      const text = JSON.stringify(Array.from({ length: 50 }, (_, seed) => pinnedPart(id, name, seed)));
      assert.equal(createHash("sha256").update(text).digest("hex").slice(0, 16), digest, `${id} ${name}`);
    }
  }
});

for (const { id, load } of DEFINITIONS) {
  for (const language of ["en", "ko"]) {
    test(`${id}, ${language}`, async () => {
      const figures = Object.entries((await load(language)).questions);
      assert.ok(figures.length >= 4);
      for (const [name, figure] of figures) {
        for (let seed = 0; seed < SEEDS; seed += 1) {
          const where = `${name}, seed ${seed}`;
          const draw = (reply) => figure.draw({ attributes: { reply }, seed }, 302, 0);
          const { question, sketch, controls } = draw();
          const offered = [...controls, ...sketch.targets].map(({ action }) => action?.set?.reply).filter(Boolean);
          const { replies } = callCore(id, (core) => core.ask(id, name, seed));
          assert.equal(new Set(offered).size, replies.length, where);
          assert.equal(new Set(controls.map(({ label }) => label)).size, controls.length, where);
          assert.equal(draw(question.reveal.action.set.reply).question.verdict.isRight, true, where);
          assert.notEqual(question.another.action.set.seed, String(seed), where);
          assert.equal(draw(String(replies.length)).question.verdict, undefined, where);
          for (const reply of offered) {
            const scene = draw(reply);
            assert.equal(scene.sketch.height, sketch.height, where);
            assert.equal(scene.question.prompt, question.prompt, where);
            assert.match(scene.why, language === "ko" ? /[가-힣]/ : /^[^가-힣]{15,}$/, where);
            assert.doesNotMatch(
              JSON.stringify([scene.why, scene.description, question.prompt, scene.sketch.shapes]),
              /undefined|NaN/,
              where,
            );
          }
        }
      }
    });
  }
}
