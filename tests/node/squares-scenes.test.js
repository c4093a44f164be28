// LittleSquares' walk-throughs keep the reader's board in sight.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, drawn, resize, sceneAt, stepsOf } from "../support/figures.js";

after(close);

const BOARD = "..#.../....../#...../.....#";

for (const method of ["editorial", "fast"]) {
  test(`every step by ${method} draws the whole board, and the chapter that the judge links to is there`, async () => {
    const widget = await drawn("little-squares", { board: BOARD, method });
    const { chapter } = widget.content.exercise;
    assert.ok(widget.walkthrough.timeline.chapters.some(({ name }) => name === chapter));
    for (const width of [320, 1200]) {
      resize(widget, width);
      for (const step of stepsOf(widget)) {
        const cells = sceneAt(widget, step).shapes.filter(({ key }) => /^cell\d/.test(key));
        const symbols = cells.map(({ fill }) => (fill === "paper" ? "." : "#")).join("");
        assert.equal(symbols, BOARD.replaceAll("/", ""), `step ${step} at ${width} px`);
      }
    }
    widget.disconnect();
  });
}
