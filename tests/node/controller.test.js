// The controller's actions, with no DOM and a clock that the test moves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, beforeEach, mock, test } from "node:test";
import { root } from "../../tools/lib/run.js";
import { close, gameOf, open, settle, source } from "../support/controller.js";
import { IDS, seeded } from "../support/data.js";

after(close);
beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"] }));
afterEach(() => mock.timers.reset());

test("an action tells the listener once, with the attributes that it changed", async () => {
  assert.equal(typeof document, "undefined");
  const heard = [];
  const controller = await open("perfect-memory", { rows: "2", cols: "4", step: "3" }, heard);
  heard.length = 0;
  controller.input.paste("rows", "4 x 6");
  assert.deepEqual(heard, [{ rows: "4", cols: "6", step: null }]);
  assert.deepEqual(controller.input.current.solution.input, { rows: 4, cols: 6 });
  controller.setAttributes({ rows: "2" });
  assert.deepEqual(heard.slice(1), [{}]);
});

test("playback waits while nobody watches, and nothing runs once it is disconnected", async () => {
  const heard = [];
  const controller = await open("approximate-division", { autoplay: "", hide: "narration" }, heard);
  const stepAfter = (milliseconds) => {
    mock.timers.tick(milliseconds);
    return controller.walkthrough.step;
  };
  assert.deepEqual([stepAfter(1999), stepAfter(1), stepAfter(2000)], [0, 1, 2]);
  controller.setSurroundings({ ...controller.surroundings, isVisible: false });
  assert.equal(stepAfter(10_000), 2);
  controller.setSurroundings({ ...controller.surroundings, isVisible: true });
  controller.walkthrough.setSpeed(2);
  assert.equal(stepAfter(1000), 3);
  controller.disconnect();
  heard.length = 0;
  mock.timers.tick(60_000);
  assert.deepEqual(heard, []);
});

function press(controller, key) {
  controller.perform(controller.walkthrough.scene?.sketch.targets.find((target) => target.key === key)?.action ?? {});
}

test("the opponent replies once, and not to a move that was taken back", async () => {
  const controller = await open("little-squares", { view: "play" });
  press(controller, "cell2.0");
  mock.timers.tick(500);
  controller.history.undo();
  mock.timers.tick(5000);
  assert.deepEqual(controller.game.moves, []);
  controller.history.redo();
  for (const _ of [1, 2, 3]) mock.timers.tick(1000);
  assert.deepEqual([controller.game.moves.length, controller.game.moves[0]], [2, 16]);
});

test("Undo takes back a whole number, a whole stroke and a whole paste", async () => {
  const memory = await open("perfect-memory");
  for (const text of ["", "1", "12"]) memory.input.type("rows", text);
  memory.input.paste("cols", "6 by 8");
  memory.history.undo();
  assert.deepEqual(memory.input.current.typed, { rows: "12", cols: "4" });
  memory.history.undo();
  assert.deepEqual([memory.input.current.typed, memory.history.canUndo], [{ rows: "2", cols: "4" }, false]);

  const squares = await open("little-squares", { view: "draw", board: "...../....." });
  const drawing = squares.panels.get("editor").state;
  drawing.beginStroke([0, 0]);
  for (const col of [1, 4]) drawing.extendStroke([0, col], [40 * col, 0]);
  drawing.endStroke();
  assert.equal(squares.attributes.board, "#####\n.....");
  squares.history.undo();
  assert.equal(squares.attributes.board, "...../.....");
});

test("the page's own change of input cannot be undone into the reader's old one", async () => {
  const controller = await open("little-squares", { moves: "0" });
  controller.input.randomize();
  assert.ok(controller.history.showsNotice);
  controller.setAttributes({ board: "../.." });
  assert.deepEqual([controller.history.canUndo, controller.history.showsNotice], [false, false]);
});

test("a new board and the game before it are each one press away", async () => {
  const { history, input, game } = await open("little-squares", { view: "play", opponent: "friend" });
  const state = () => [input.start.typed.board, game.moves.join(".")];
  game.move(0);
  const played = state();
  input.setInput({ board: "../.." });
  history.undo();
  assert.deepEqual(state(), played);
  history.redo();
  assert.deepEqual(state(), ["../..", ""]);
  game.move(2);
  history.undoInput();
  assert.deepEqual([state(), history.showsNotice], [played, true]);
  history.redoInput();
  assert.deepEqual(state(), ["../..", "2"]);
});

test("a game that was set aside stays on offer when the opponent opens the next", async () => {
  const controller = await open("little-squares", { view: "play", starter: "opponent", moves: "0.16" });
  const { history, game } = controller;
  mock.timers.tick(700);
  const played = game.moves;
  game.newGame();
  mock.timers.tick(700);
  assert.deepEqual([game.moves.length, history.showsNotice], [1, true]);
  history.undo();
  assert.deepEqual([game.moves, history.showsNotice], [played, false]);
});

test("a link's moves can be undone a turn at a time, and its undone moves redone", async () => {
  const controller = await open("little-squares", { view: "play", moves: "16.18", redo: "20.22" });
  const state = () => [controller.attributes.moves, controller.attributes.redo];
  controller.history.undo();
  assert.deepEqual(state(), [undefined, "16.18.20.22"]);
  controller.history.redo();
  controller.history.redo();
  assert.deepEqual([state(), controller.history.canRedo], [["16.18.20.22", undefined], false]);
});

test("every error has its Korean, in the player's table or in one problem's", async () => {
  const types = readFileSync(join(root, "www/src/core/generated/all.d.ts"), "utf8");
  const typeOf = (name) => new RegExp(`export type ${name} = (.*)`).exec(types)[1];
  const named = (text, form) => [...text.matchAll(form)].map(([, name]) => name).sort();
  const failures = /type CoreFailure = (.*)/.exec(readFileSync(join(root, "www/src/core/types.ts"), "utf8"))[1];
  const tables = [(await source("player/words/ko-errors.ts")).errors];
  for (const id of IDS) tables.push((await source(`problems/${id}/ko.ts`)).default.errors ?? {});
  const keys = (kind) => tables.flatMap((table) => Object.keys(table[kind] ?? {}));
  const codes = [...named(typeOf("Cause"), /code: "([\w-]+)"/g), ...named(failures, /"([\w-]+)"/g)];
  assert.deepEqual([...keys("causes"), "illegal-move"].sort(), codes.sort());
  assert.deepEqual(keys("units").sort(), named(typeOf("Unit"), /"([\w-]+)"/g));
  assert.deepEqual(keys("moves").sort(), named(typeOf("MoveError"), /"([\w-]+)"/g));
});

/** All that a reader would notice losing. */
function stateOf(controller) {
  const { input, walkthrough, game, mode, panels } = controller;
  const { position, match, instrument, shapes } = gameOf(controller) ?? {};
  const plain = (attempt) => attempt?.error?.message ?? attempt?.value ?? attempt;
  return {
    mode: mode.name,
    panels: [...panels.keys()],
    input: [input.start.typed, input.current.typed, input.current.solution?.answer, input.current.error?.message],
    steps: [
      walkthrough.method,
      walkthrough.step,
      walkthrough.timeline?.last,
      walkthrough.scene?.why,
      walkthrough.scene?.formula,
    ],
    game: [game.moves, ...[position, match, instrument, shapes].map(plain)],
    note: panels.get("position")?.state.facts,
  };
}

function madeIn({ input, attributes: { seed, moves, starter, rules, capo } }) {
  return JSON.stringify([input.start.typed, seed, moves, starter, rules, capo]);
}

const GAME_ACTIONS = {
  "perfect-memory": (game, { below }) => [
    ...Array(2).fill(() =>
      game.controller.perform(game.controller.walkthrough.scene?.sketch.targets[below(8)]?.action ?? {}),
    ),
    () => game.toggleWatching(),
    () => game.newGame(),
  ],
  "approximate-division": (game, { below, pick }) => [
    () => game.type(below(2), pick(["3", "65", "abc", "1,000"])),
    () => game.check(below(2)),
    () => game.controller.perform(pick(game.controller.walkthrough.scene?.controls ?? [])?.slide(1 + below(20)) ?? {}),
    () => game.newGame(),
  ],
  "guitar-chords": (game, { below, pick }) => [
    () => game.controller.perform(pick(game.controller.walkthrough.scene?.sketch.targets ?? [])?.action() ?? {}),
    () => game.setRules(pick(["contest", "guitar"])),
    () => game.setCapo(below(4)),
    () => game.holdShape(game.shapes.value?.[0] ?? { frets: [] }),
  ],
  "little-squares": (game, { below, pick }) => [
    ...Array(4).fill(() => press(game.controller, `cell${below(4)}.${below(4)}`)),
    () => game.controller.setOption("square", pick(["2", false])),
    () => game.setOpponent(pick(["perfect", "fallible", "friend"])),
    () => game.setStarter(pick(["you", "opponent"])),
    () => game.newGame(),
  ],
};

function actionsOn(controller, random) {
  const { below, pick } = random;
  const { input, walkthrough, history, definition, panels } = controller;
  const field = pick(Object.keys(input.current.typed));
  const game = controller.isUsable && gameOf(controller);
  const ofGame = game ? GAME_ACTIONS[definition.id](game, random) : [];
  return [
    ...ofGame,
    ...ofGame,
    ...ofGame,
    ...Array(3).fill(() => controller.setMode(pick(controller.modes).name)),
    () => input.setInput(pick(definition.examples.slice(0, 4))),
    () => input.type(field, pick([`${input.current.typed[field]} `, "?", "4 6", "2"])),
    () => input.paste(field, pick(["4x4\nReturns: 12.39", "2 5 3", "EADGBE; D", "..\n.."])),
    () => input.leaveField(),
    () => panels.get("editor")?.state.toggle([below(2), below(2)]),
    ...["undo", "undo", "redo", "undoInput", "redoInput"].map((action) => () => history[action]()),
    () => history.restoreGame(),
    () => walkthrough.goToStep(below(20)),
    () => walkthrough.togglePlayback(),
    () => walkthrough.setMethod(pick(["editorial", "fast"])),
    () => controller.explainStart(),
    () => mock.timers.tick(pick([100, 700, 7000])),
    () => mock.timers.tick(700),
  ];
}

for (const id of IDS) {
  test(`${id}: after any actions, the attributes rebuild the state, and Undo and Redo reach all that was made`, async (t) => {
    const random = seeded(id.length);
    t.mock.method(Math, "random", () => random.below(1000) / 1000);
    const heard = [];
    const controller = await open(id, {}, heard);
    const seen = new Set();
    const made = new Set();
    let told = {};
    for (let action = 0; action < 400; action += 1) {
      const before = madeIn(controller);
      const chosen = random.pick(actionsOn(controller, random));
      // Each of these is finished, where a number that is half typed would not be.
      controller.history.endGroup();
      chosen();
      await settle(controller);
      // An opponent's reply joins the move before it, and the deal that Play picks replaces one that had no move.
      if (/tick|setMode/.test(String(chosen))) made.delete(before);
      made.add(madeIn(controller));
      // An element learns the attributes from the listener alone.
      told = Object.assign(told, ...heard.splice(0));
      const rebuilt = await open(id, told);
      assert.deepEqual(stateOf(rebuilt), stateOf(controller), JSON.stringify(told));
      rebuilt.disconnect();
      seen.add(`${controller.mode.name} ${controller.game.moves.length > 0}`);
    }
    assert.equal(seen.size, id === "little-squares" ? 6 : 4, "every mode was tried, with a game and without");

    const { history } = controller;
    while (history.canUndo) history.undo();
    for (made.delete(madeIn(controller)); history.canRedo; made.delete(madeIn(controller))) history.redo();
    assert.deepEqual([...made], []);
  });
}
