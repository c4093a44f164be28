// A reader who plays with a figure needs no more than the figure's own small module.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { figures } from "../../dist/pictures.js";
import { openSource } from "../../tools/lib/source.js";
import { IDS, seeded } from "../support/data.js";

const { source, close } = await openSource(IDS.map((id) => `${id}-figures`));
after(close);
const files = [
  "core/instance",
  "player/controller/controller",
  "player/modes/index",
  "problems/registry",
  "player/modes/all",
];
const [{ watchShortfalls }, { Controller }, { MODES }, { DEFINITIONS }] = await Promise.all(
  files.map((file) => source(`${file}.ts`)),
);

function open(id, attributes) {
  const controller = new Controller(
    DEFINITIONS.find((problem) => problem.id === id),
    MODES,
    () => {},
  );
  controller.setAttributes(attributes);
  controller.connect({ ...controller.surroundings, width: 700, isVisible: false });
  return controller;
}

async function settle({ walkthrough, effects }) {
  do await new Promise(setImmediate);
  while (!effects.downloadError && (walkthrough.isBusy || !(walkthrough.scene || walkthrough.obstacle)));
}

/** Inputs for the figures that the opening example is too large for. */
const SMALL = { tree: { rows: "2", cols: "2" }, deals: { rows: "2", cols: "2" }, graph: { board: "../.#" } };

function actionsOf({ sketch, controls = [], reply }, { below }) {
  const slid = ({ min, max, slide }) => slide(min + below(max - min + 1));
  const offered = [
    ...sketch.targets.map(({ action }) => (typeof action === "function" ? action(below(9) / 8, 0.5) : action)),
    ...controls.map((control) => (control.slide ? slid(control) : control.action)),
  ];
  // Sound needs a page.
  return reply ? [reply] : offered.filter((action) => action && !action.run && Object.keys(action).length > 0);
}

for (const id of IDS) {
  test(`${id}: pressing and sliding in any figure`, async () => {
    for (const figure of figures(id)) {
      const [random, fellShort] = [seeded(7), watchShortfalls()];
      const controller = open(id, { figure, ...SMALL[figure] });
      const { walkthrough } = controller;
      await settle(controller);
      assert.ok(walkthrough.scene, figure);
      for (let turn = 0; turn < 30 && walkthrough.scene; turn += 1) {
        const action = random.pick(actionsOf(walkthrough.scene, random));
        if (action) controller.perform(action);
        await settle(controller);
        assert.ok(!fellShort(), `${figure}: ${JSON.stringify(controller.attributes)}`);
      }
      controller.disconnect();
    }
  });
}
