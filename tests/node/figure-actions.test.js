// Whatever a figure offers can be done.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { figures } from "../../dist/pictures.js";
import { close, open, settle } from "../support/controller.js";
import { IDS, seeded } from "../support/data.js";

after(close);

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
      const random = seeded(7);
      const controller = await open(id, { figure, ...SMALL[figure] });
      const { walkthrough } = controller;
      assert.ok(walkthrough.scene, figure);
      for (let turn = 0; turn < 30 && walkthrough.scene; turn += 1) {
        const action = random.pick(actionsOf(walkthrough.scene, random));
        if (action) controller.perform(action);
        await settle(controller);
        const { scene, obstacle } = walkthrough;
        assert.ok(
          scene || (obstacle && obstacle.code !== "crashed"),
          `${figure}: ${JSON.stringify(controller.attributes)}`,
        );
      }
      controller.disconnect();
    }
  });
}
