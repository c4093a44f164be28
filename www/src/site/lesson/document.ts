// The HTML around a lesson's text, for the build.

import { html } from "lit-html";
import { EDITOR_KEY, PREFERENCES_KEY } from "../../app/preferences.js";
import type { ProblemId } from "../../core/types.js";
import { escaped } from "../../draw/svg.js";
import { PAINTS } from "../../draw/theme.js";
import type { Language } from "../../language/language.js";
import { DEFINITIONS } from "../../problems/registry.js";
import { headerView } from "../header.js";
import { paletteCss } from "../theme.js";
import { SITE_WORDS, type SiteWords } from "../words.js";
import { markupOf } from "./markup.js";
import { LessonNavigation } from "./navigation.js";
import type { Widget } from "./still.js";

interface Lesson {
  id: ProblemId;
  /** A lesson's is its id. A page of the manual has its own. */
  name: string;
  language: Language;
  /** Its file in dist/. */
  path: string;
  title: string;
  lead: string;
  /** The first is the part before any heading. */
  sections: { id: string; html?: string }[];
}

interface Exercise {
  /** What its drafts are saved as, in both languages. */
  key: string;
  /** The address of its tests file. */
  tests: string;
  example: { input: string; output: string };
  starters: Record<string, string>;
  /** HTML: what to say after Accepted. */
  ending: string;
}

interface Build {
  /** The same page in each language that it has. */
  versions: Lesson[];
  /** The page's script, and then all that it imports. */
  scripts: string[];
  css: string;
  address: string | undefined;
}

/** The chosen theme must be known before the first paint. */
const THEME_SCRIPT = `try{document.documentElement.dataset.theme=/[?&]theme=(light|dark)/.exec(location.search)?.[1]||JSON.parse(localStorage["${PREFERENCES_KEY}"]).theme||""}catch{}`;
/** So must the language of the code, which sets the text's length. */
const CODE_SCRIPT = `document.documentElement.dataset.code="cpp";try{if(JSON.parse(localStorage["${EDITOR_KEY}"]).tab=="python")document.documentElement.dataset.code="python"}catch{}`;

/** The berth stays in the text when a cue pins the sheet to the window. */
export function widgetHtml({ id, attributes, caption }: Widget, stills = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<div class="berth"><div class="sheet"><upsolve-${id}${written.join("")}>${stills}${caption}</upsolve-${id}></div></div>\n`;
}

/** The statement is the lesson's own text, and the judge waits in a template until its fold is opened. */
export function exerciseHtml({ key, tests, example, starters, ending }: Exercise, words: SiteWords): string {
  const code = Object.entries(starters).map(
    ([language, text]) => html`<pre slot=${`starter-${language}`}>${text}</pre>`,
  );
  const sample = html`<div class="example">
    <div><b>${words.sampleInput}</b><pre>${example.input}</pre></div>
    <div><b>${words.sampleOutput}</b><pre>${example.output}</pre></div>
  </div>`;
  return `${markupOf(sample)}<template><upsolve-judge tests="${escaped(tests)}" saved-as="${key}" hide="statement">
${markupOf(code)}<p slot="accepted">${ending}</p></upsolve-judge></template>\n`;
}

/** The text, with its contents beside it, and folded under its lead where there is no room for that. */
export function articleHtml({ sections, language }: Lesson, body: string): string {
  const { contents } = SITE_WORDS[language];
  const list = `<ol>${sections
    .slice(1)
    .map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`)
    .join("")}</ol>`;
  const folded = `<details class="folded-contents"><summary>${contents}</summary>${list}</details>`;
  return `<div class="lesson" lang="${language}"><article>${body.replace("</p>", () => `</p>${folded}`)}</article>
<nav class="contents" aria-label="${contents}">${list}</nav></div>`;
}

export function pageHtml(lesson: Lesson, body: string, { versions, scripts, css, address }: Build): string {
  const { id, name, language, path, title, lead } = lesson;
  const top = path.includes("/") ? "../" : "";
  const problem = DEFINITIONS.find((problem) => problem.id === id);
  const navigation = new LessonNavigation(language, top);
  const { words } = navigation;
  const others = versions.filter((version) => version !== lesson);
  const whole = (file: string): string => (address ?? top) + file;
  const fullTitle = `${title} · Upsolve`;
  const present = name === id ? () => {} : undefined;
  const [script, ...imports] = scripts;
  const head = html`<title>${fullTitle}</title>
<meta name="description" content=${lead}>
<meta property="og:type" content="article">
<meta property="og:site_name" content="Upsolve">
<meta property="og:title" content=${title}>
<meta property="og:description" content=${lead}>
<meta property="og:image" content=${whole(`lessons/${id}.png`)}>
<meta name="twitter:card" content="summary_large_image">
${versions.map((version) => html`<link rel="alternate" hreflang=${version.language} href=${whole(version.path)}>`)}
<link rel="icon" href="${top}icon.svg">`;
  // These come last, so that the text does not share a slow connection with them.
  const loading = html`<script type="module" src=${top + script}></script>
${imports.map((file) => html`<link rel="modulepreload" href=${top + file}>`)}`;
  const elsewhere = html`<noscript class="elsewhere">${others.map(
    ({ language, path }) => html`<a href=${top + path} lang=${language}>${words.otherLanguage}</a>`,
  )}</noscript>`;
  return `<!doctype html>
<html lang="${language}" data-problem="${id}" data-name="${name}" data-top="${top}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markupOf(head)}
<script>${THEME_SCRIPT}${CODE_SCRIPT}</script>
<style>${paletteCss()}${PAINTS}${css}</style>
</head>
<body>
<div id="top">${markupOf(headerView(navigation, { ...(problem && { problem }), room: "lesson", present }))}</div>
${markupOf(elsewhere)}
<main>${articleHtml(lesson, body)}</main>
<footer>${escaped(words.credit)}</footer>
${markupOf(loading)}
</body>
</html>
`;
}
