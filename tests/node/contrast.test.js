import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, PALETTES, SOFT } from "../support/figures.js";

after(close);

/** The share of blue behind a listing's current lines, as code.css has it. */
const LIT_LINE = 0.11;
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
const tintOf = (paper, hex, share) => channels(paper).map((value, at) => value + share * (channels(hex)[at] - value));

function contrast(hex, ground) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const light = (colour) => colour.reduce((sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(value), 0.05);
  const ratio = light(channels(hex)) / light(ground);
  return Math.max(ratio, 1 / ratio);
}

test("every tone meets AA wherever a scene writes in it, which axe cannot see", () => {
  for (const [theme, { paper, panel, line: _line, wood: _wood, wire: _wire, ...tones }] of Object.entries(PALETTES)) {
    for (const [name, hex] of Object.entries(tones)) {
      for (const ground of [channels(paper), channels(panel), tintOf(paper, hex, SOFT)])
        assert.ok(contrast(hex, ground) >= 4.5, `${name} in ${theme}`);
    }
  }
});

test("a listing's tones meet AA on its lit lines too", () => {
  for (const [theme, palette] of Object.entries(PALETTES)) {
    for (const name of ["keyword", "literal", "muted", "ink"]) {
      for (const ground of [channels(palette.panel), tintOf(palette.paper, palette.blue, LIT_LINE)])
        assert.ok(contrast(palette[name], ground) >= 4.5, `${name} in ${theme}`);
    }
  }
});
