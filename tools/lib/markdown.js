// A lesson's Markdown as HTML: sections with ids, TeX as MathML, and code that joins into programs.

import MarkdownIt from "markdown-it";
import temml from "temml";
import { colourListing, PARSERS } from "./listings.js";

/** Code of this many characters fits a line of any phone. */
const SHORT_CODE = 24;
const SHORT_CUE = /<upsolve-cue [^>]*>[^<]{1,12}<\/upsolve-cue>/g;
const TONES = ["blue", "orange", "green", "purple", "red", "teal"];
const MACROS = Object.fromEntries(TONES.map((tone) => [`\\${tone}`, `\\class{${tone}}{#1}`]));

const markdown = new MarkdownIt({ html: true, typographer: true });
// It would turn (c) into ©.
markdown.disable("replacements");
const { escapeHtml, unescapeAll } = markdown.utils;

function mathml(tex, displayMode) {
  return temml.renderToString(tex, { displayMode, throwOnError: true, trust: true, macros: { ...MACROS } });
}

markdown.inline.ruler.before("escape", "math", (state, isSilent) => {
  const [whole, tex, ending] = /^\$([^$]+)\$([\p{L}.,:;?!)]*)/u.exec(state.src.slice(state.pos, state.posMax)) ?? [];
  if (!whole) return false;
  if (!isSilent) Object.assign(state.push("math", "", 0), { content: tex + ending, meta: { tex, ending } });
  state.pos += whole.length;
  return true;
});

markdown.block.ruler.before(
  "fence",
  "display",
  (state, line, end, isSilent) => {
    if (!state.src.startsWith("$$", state.bMarks[line] + state.tShift[line])) return false;
    const [whole, tex] = /^\s*\$\$(.*?)\$\$[ \t]*$/ms.exec(state.getLines(line, end, 0, false)) ?? [];
    if (!whole) return false;
    if (isSilent) return true;
    state.push("display", "", 0).content = tex;
    state.line = line + whole.split("\n").length;
    return true;
  },
  { alt: ["paragraph"] },
);

function codeHtml(code, language) {
  const partHtml = (part) =>
    typeof part === "string" ? escapeHtml(part) : `<i class="${part[0]}">${escapeHtml(part[1])}</i>`;
  const parser = PARSERS[language];
  const lines = parser
    ? colourListing(code, parser)
    : code
        .trimEnd()
        .split("\n")
        .map((text) => ({ indent: /^ */.exec(text)[0].length, parts: [text] }));
  const lineHtml = ({ indent, parts }) => `<span style="--indent:${indent}ch">${parts.map(partHtml).join("")}</span>`;
  return `<pre><code>${lines.map(lineHtml).join("\n")}</code></pre>\n`;
}

const { rules } = markdown.renderer;
// A line must not break between a formula and its full stop, or its Korean particle.
rules.math = (tokens, index) => {
  const { tex, ending } = tokens[index].meta;
  return ending ? `<span class="unbroken">${mathml(tex, false)}${ending}</span>` : mathml(tex, false);
};
rules.code_inline = (tokens, index) => {
  const { content } = tokens[index];
  return `<code${content.length <= SHORT_CODE ? ' class="unbroken"' : ""}>${escapeHtml(content)}</code>`;
};
// Whatever may scroll sideways takes the focus, so that a keyboard can scroll it.
rules.display = (tokens, index) => `<div class="wide" tabindex="0">${mathml(tokens[index].content, true)}</div>\n`;
rules.table_open = () => '<div class="wide" tabindex="0"><table>';
rules.table_close = () => "</table></div>\n";
rules.fence = (tokens, index) => codeHtml(tokens[index].content, tokens[index].info.split(" ")[0]);

/** A line that is one element and nothing else is a block, not a paragraph. */
const WIDGET = /^<upsolve-(?!cue\b)([\w-]+)((?:\s+[\w-]+(?:="[^"]*")?)*)\s*>(.*)<\/upsolve-\1>$/s;

function attributesIn(text) {
  const pairs = [...text.matchAll(/([\w-]+)(?:="([^"]*)")?/g)];
  return Object.fromEntries(pairs.map(([, name, value = ""]) => [name, unescapeAll(value.replaceAll("\\", "&#92;"))]));
}

function plainText({ children }) {
  const kept = children.filter(({ type }) => type !== "html_inline");
  return kept.map(({ type, content }) => (type === "softbreak" ? " " : content)).join("");
}

/**
 * Reads a lesson. `render` gives its HTML, given a function that writes each widget and the label of a whole program.
 * Each section's `text` is its prose, formulas and captions, without code blocks.
 */
export function readLesson(text) {
  const tokens = markdown.parse(text, {});
  const sections = [{ id: "lead", text: "" }];
  const [widgets, programs] = [[], {}];
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (token.type === "inline" && before.tag === "h2") {
      const [, id] = /\{#([\w-]+)\}$/.exec(token.content) ?? [];
      const last = token.children.at(-1);
      last.content = last.content.replace(/\s*\{#[\w-]+\}$/, "");
      before.attrSet("id", id ?? `section-${sections.length}`);
      sections.push({
        id: before.attrGet("id"),
        html: markdown.renderer.renderInline(token.children, {}, {}),
        text: "",
      });
    }
    const [, id, attributes, inside] =
      (/^(inline|html_block)$/.test(token.type) && WIDGET.exec(token.content.trim())) || [];
    if (id) {
      if (token.type === "inline") before.hidden = tokens[index + 1].hidden = true;
      widgets.push({ id, attributes: attributesIn(attributes), caption: markdown.renderInline(inside), token });
    }
    const [isBuilt, name = "main"] = (token.type === "fence" && / build(?:=(\w+))?$/.exec(token.info)) || [];
    if (isBuilt) programs[name] = [...(programs[name] ?? []), token.content];
    if (token.type !== "fence") {
      sections.at(-1).text += ` ${token.children ? plainText(token) : token.content.replace(/<[^>]*>/g, "")}`;
    }
  }
  const [title, lead] = tokens.filter(({ type }) => type === "inline").map(plainText);
  // A piece that starts at the margin is a new definition, and so gets a blank line.
  const joined = (pieces) =>
    pieces.map((piece, index) => (index > 0 && /^\S/.test(piece) ? `\n${piece}` : piece)).join("");
  const whole = Object.fromEntries(Object.entries(programs).map(([name, pieces]) => [name, joined(pieces)]));

  const render = (widgetHtml, programLabel) => {
    const written = new Map(
      widgets.map((widget) => [widget.token, { type: "html_block", content: widgetHtml(widget) }]),
    );
    const html = markdown.renderer.render(
      tokens.map((token) => written.get(token) ?? token),
      markdown.options,
      {},
    );
    return html
      .replace(SHORT_CUE, '<span class="unbroken">$&</span>')
      .replace(
        /<!-- program ?(\w*) -->/g,
        (_, name) =>
          `<details><summary>${programLabel}</summary>${codeHtml(whole[name || "main"], "python")}</details>`,
      );
  };
  return { title, lead, sections, widgets, programs: whole, render };
}
