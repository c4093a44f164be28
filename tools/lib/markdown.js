// A lesson's Markdown as HTML: sections with ids, TeX as MathML, and code that joins into programs.

import MarkdownIt from "markdown-it";
import temml from "temml";
import { colourListing, PARSERS } from "./listings.js";

/** Code of this many characters fits a line of any phone. */
const SHORT_CODE = 24;
const SHORT_CUE = /<upsolve-cue [^>]*>[^<]{1,12}<\/upsolve-cue>/g;
/** The languages that a lesson's programs are in, and their names. */
const LANGUAGES = { cpp: "C++", python: "Python" };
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

function codeHtml(code, language, attributes = "") {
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
  return `<pre${attributes}><code>${lines.map(lineHtml).join("\n")}</code></pre>\n`;
}

/** The same code in each language, with the buttons that choose between them. */
function listingHtml(codes, { codeLanguage }) {
  if (!codes.cpp) return codeHtml(codes.python, "python");
  const each = (write) => Object.entries(LANGUAGES).map(write).join("");
  const buttons = each(([language, name]) => `<button type="button" tabindex="0" value="${language}">${name}</button>`);
  const blocks = each(([language, name]) =>
    codeHtml(codes[language], language, ` class="${language}" data-name="${name}"`),
  );
  return `<div class="listing"><div class="languages" role="group" aria-label="${codeLanguage}">${buttons}</div>${blocks}</div>\n`;
}

/** Each piece of a program: a fence marked `python build`, and the one marked `cpp` that may follow it. */
function piecesIn(tokens) {
  return tokens.flatMap((token, index) => {
    const [isBuilt, name = "main"] = (token.type === "fence" && /^python build(?:=(\w+))?$/.exec(token.info)) || [];
    if (!isBuilt) return [];
    const twin = tokens[index + 1];
    const codes = { python: token.content };
    return twin?.info === "cpp"
      ? { name, token, twin, codes: { ...codes, cpp: twin.content } }
      : { name, token, codes };
  });
}

/** The programs by their names, each in its languages. */
function programsOf(pieces) {
  const programs = {};
  for (const { name, codes } of pieces) {
    programs[name] ??= {};
    for (const [language, code] of Object.entries(codes)) {
      const before = programs[name][language] ?? "";
      // A piece that starts at the margin is a new definition, and so gets a blank line.
      programs[name][language] = before + (before && /^\S/.test(code) ? "\n" : "") + code;
    }
  }
  return programs;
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
 * Reads a lesson. `render` gives its HTML, given functions that write a widget and an exercise, and the site's words.
 * Each section's `text` is its prose, formulas and captions, without code blocks.
 */
export function readLesson(text) {
  const tokens = markdown.parse(text, {});
  const sections = [{ id: "lead", text: "" }];
  const [widgets, exercises] = [[], []];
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
      // An exercise's caption is what it says after Accepted.
      (id === "judge" ? exercises : widgets).push({
        id,
        attributes: attributesIn(attributes),
        caption: markdown.renderInline(inside),
        token,
      });
    }
    if (token.type !== "fence") {
      sections.at(-1).text += ` ${token.children ? plainText(token) : token.content.replace(/<[^>]*>/g, "")}`;
    }
  }
  const [title, lead] = tokens.filter(({ type }) => type === "inline").map(plainText);
  const pieces = piecesIn(tokens);
  const programs = programsOf(pieces);

  const render = (widgetHtml, exerciseHtml, words) => {
    const written = new Map(widgets.map((widget) => [widget.token, widgetHtml(widget)]));
    for (const exercise of exercises) written.set(exercise.token, exerciseHtml(exercise));
    for (const { token, twin, codes } of pieces) written.set(token, listingHtml(codes, words)).set(twin, "");
    const html = markdown.renderer.render(
      tokens.map((token) => (written.has(token) ? { type: "html_block", content: written.get(token) } : token)),
      markdown.options,
      {},
    );
    return html
      .replace(SHORT_CUE, '<span class="unbroken">$&</span>')
      .replace(
        /<!-- program ?(\w*) -->/g,
        (_, name) =>
          `<details><summary>${words.wholeProgram}</summary>${listingHtml(programs[name || "main"], words)}</details>`,
      );
  };
  return { title, lead, sections, widgets, exercises, programs, render };
}

/** The code of a file of fences, each marked with a language and a name, by name and then by language. */
export function readFences(text) {
  const named = {};
  for (const { info, content } of markdown.parse(text, {}).filter(({ type }) => type === "fence")) {
    const [language, name] = info.split(" ");
    named[name] = { ...named[name], [language]: content };
  }
  return named;
}
