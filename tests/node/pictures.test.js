// `upsolve/pictures`, from the packed package, in Node with no page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { npm, root } from "../../tools/lib/run.js";
import { emptyBoard, IDS } from "../support/data.js";

const scratch = mkdtempSync(join(tmpdir(), "upsolve-"));
after(() => rmSync(scratch, { recursive: true }));

/** Packed from a copy with no scripts, since packing the checkout would build it again. */
function installed() {
  const run = (...args) => execFileSync(...npm(...args, "--silent"), { cwd: scratch, encoding: "utf8" }).trim();
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  cpSync(join(root, "dist"), join(scratch, "copy/dist"), { recursive: true });
  writeFileSync(join(scratch, "copy/package.json"), JSON.stringify(manifest));
  writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
  writeFileSync(join(scratch, "site.js"), 'export * from "upsolve/pictures";');
  run("install", "--offline", "--no-audit", "--no-fund", `./${run("pack", "./copy")}`);
  return import(pathToFileURL(join(scratch, "site.js")).href);
}

const { figures, picture } = await installed();

/** The first suits every figure. The second is large, and may get a line that says why not. */
const INPUTS = {
  "perfect-memory": ["2x3", { rows: 10, cols: 10 }],
  "approximate-division": ["2 5 6", { a: 1, b: 10000, terms: 20 }],
  "guitar-chords": ["EADGBE; Am", { strings: "ukulele", chord: "Bm7" }],
  "little-squares": ["../..", { board: emptyBoard(10, 10) }],
};

const TEXT = String.raw`(?:[^<>&"\p{Cc}\p{Cs}]|&(?:amp|lt|gt|quot|#10|#13);)`;
const TOKEN = new RegExp(`<(/?)(svg|title|rect|path|text)((?: [\\w-]+="${TEXT}*")*)(/?)>|${TEXT}+`, "guy");

/** Checks that `svg` is well-formed, has only shapes and text, and needs nothing from outside. */
function checkSvg(svg, label) {
  const open = [];
  let read = 0;
  for (const [token, closes, name, attributes, isEmpty] of svg.matchAll(TOKEN)) {
    assert.ok(read === 0 || open.length > 0, label);
    read += token.length;
    const names = [...(attributes ?? "").matchAll(/ ([\w-]+)="/g)].map(([, name]) => name);
    assert.equal(new Set(names).size, names.length, `${label}: ${token}`);
    if (closes) assert.equal(open.pop(), name, label);
    else if (name && !isEmpty) open.push(name);
  }
  assert.deepEqual([svg.slice(read, read + 60), open], ["", []], label);
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="\d+" height="[\d.]+" .*?<title>[^<]/, label);
  assert.doesNotMatch(svg, /NaN|undefined|Infinity|\[object|var\(|url\(|href=|(width|height)="-/, label);
}

const titleOf = (svg) => /<title>(.*?)<\/title>/.exec(svg)[1];

for (const id of IDS) {
  test(`${id}: every figure, and the walk-through, is an SVG file that stands alone`, async () => {
    assert.ok(figures(id).length >= 4);
    const titles = new Set();
    for (const figure of [undefined, ...figures(id)]) {
      for (const input of INPUTS[id]) {
        const label = `${figure} of ${JSON.stringify(input)}`;
        const plain = await picture(id, input, { figure });
        const other = await picture(id, input, { figure, lang: "ko", theme: "dark", width: 320, step: "last" });
        for (const svg of [plain, other]) checkSvg(svg, label);
        assert.match(plain, /^<svg [^>]*width="640".*?<rect [^>]*fill="#ffffff"/, label);
        assert.match(other, /^<svg [^>]*width="320".*?<rect [^>]*fill="#161a23"/, label);
        assert.doesNotMatch(plain, /[가-힣]/, label);
        assert.match(titleOf(other), /[가-힣]/, label);
        assert.equal(await picture(id, input, { figure }), plain, label);
        if (input === INPUTS[id][0]) titles.add(plain);
      }
    }
    // A name with no figure behind it would give the walk-through.
    assert.equal(titles.size, figures(id).length + 1);
  });
}

test("step takes a number, a chapter's name or last, and a game its moves", async () => {
  const at = (step) => picture("perfect-memory", "2x4", { step });
  assert.equal(await at("last"), await at(20));
  assert.equal(await at("20"), await at(20));
  assert.notEqual(await at("table"), await at(0));
  const game = (moves) => picture("little-squares", "...#/..##/..../....", { figure: "board", moves });
  assert.notEqual(await game("1.16"), await game(undefined));
});

test("an input that is too large for the editorial method is drawn by the fast one", async () => {
  const board = emptyBoard(2, 20);
  assert.equal(await picture("little-squares", board), await picture("little-squares", board, { method: "fast" }));
});

test("a user's text stays text", async () => {
  const markup = `"'><script>alert(1)</script>&\u0001`;
  const board = "Title <b>bold</b> text\n..\n..\nReturns: <i>x</i>";
  for (const figure of [undefined, ...figures("little-squares")]) {
    checkSvg(await picture("little-squares", board, { figure, opponent: markup, marks: markup }), figure);
  }
  for (const figure of [undefined, ...figures("guitar-chords")]) {
    checkSvg(await picture("guitar-chords", "EADGBE; F#m7(b5)", { figure, hints: markup }), figure);
    // What cannot be read is quoted in an error, and never drawn.
    await assert.rejects(picture("guitar-chords", { strings: "EADGBE", chord: "<b>" }, { figure }), /<b>/);
  }
});

test("a wrong option is refused, with what it takes", async () => {
  for (const [options, code, message] of [
    [{ figure: "pie" }, "unknown-figure", /^figure: .*“pie”.*outcomes, tree, table/],
    [{ figuer: "tree" }, "invalid-option", /^figuer: There is no such option.* figure, /],
    [{ theme: "blue" }, "invalid-option", /^theme: “blue”.*light or dark/],
    [{ lang: "fr" }, "invalid-option", /^lang: “fr”.*en or ko/],
    [{ method: "slow" }, "invalid-option", /^method: “slow”.*editorial or fast/],
    [{ width: 20 }, "invalid-option", /^width: “20”.*280 to 800/],
    [{ width: "wide" }, "invalid-option", /^width: “wide”/],
    [{ step: -1 }, "invalid-option", /^step: “-1”.*from 0/],
    [{ step: "tabel" }, "no-such-step", /^step: .*“tabel”.*outcomes.*table/],
    [{ step: 21 }, "no-such-step", /^step: .*from 0 to 20/],
  ]) {
    await assert.rejects(picture("perfect-memory", "2x4", options), { code, message, field: Object.keys(options)[0] });
  }
  assert.throws(() => figures("chess"), { code: "unknown-problem", message: /little-squares/ });
  await assert.rejects(picture("chess", ""), { code: "unknown-problem" });
  for (const figure of [undefined, ...figures("perfect-memory")]) {
    await assert.rejects(picture("perfect-memory", "3x3", { figure }), { code: "odd-cards" }, figure);
  }
});
