// From www/lessons to static pages in dist/lessons, and to the same text for the offline file.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { problemIds } from "./constants.js";
import { readExercise } from "./ladders.js";
import { readLesson } from "./markdown.js";
import { previewOf } from "./preview.js";
import { root } from "./run.js";
import { openSource } from "./source.js";

const folder = join(root, "www/lessons");
const read = (file) => readFileSync(file, "utf8");
/** Where the site will be hosted. Link previews need whole addresses. */
const address = process.env.UPSOLVE_SITE?.replace(/\/?$/, "/");

/** Every lesson, and every page of the manual that one links to as `../<name>.html`. */
export function readLessons() {
  const pages = new Map();
  for (const file of readdirSync(folder).filter((file) => file.endsWith(".md"))) {
    const [id, language] = file.split(".");
    if (!problemIds.includes(id))
      throw new Error(`www/lessons/${file} is not named after a folder in www/src/problems.`);
    const missing = [`${id}.en.md`, `${id}.ko.md`].find((version) => !existsSync(join(folder, version)));
    if (missing) throw new Error(`www/lessons/${missing} is missing. A lesson is written in both languages.`);
    const text = read(join(folder, file));
    const path = `lessons/${id}${language === "en" ? "" : `.${language}`}.html`;
    pages.set(path, { id, name: id, language, path, ...readLesson(text) });
    for (const [, name] of text.matchAll(/\]\(\.\.\/([\w-]+)\.html/g)) {
      const [doc, path] = [join(root, "docs", `${name}.md`), `${name}.html`];
      if (existsSync(doc)) pages.set(path, { id, name, language: "en", path, ...readLesson(read(doc)) });
    }
  }
  return [...pages.values()];
}

/** In the offline file every page is a route. */
function withRoutes(html, pages) {
  return html.replace(/href="(?:\.\.\/)?([\w.-]+\.html)([^"]*)"/g, (link, file, rest) => {
    if (file === "index.html") return `href="${rest || "#/"}"`;
    const { id, name } = pages.find(({ path }) => path.replace("lessons/", "") === file) ?? {};
    return id ? `href="#/${id}/lesson${name === id ? "" : `?page=${name}`}"` : link;
  });
}

/** The playground takes its language from the address before all else. */
function withLanguage(html, language) {
  return html.replace(/href="(\.\.\/index\.html#[^"]*)"/g, (link, href) =>
    /\blang=/.test(href) ? link : `href="${href}${href.includes("?") ? "&amp;" : "?"}lang=${language}"`,
  );
}

/** Without a script, the lessons are all that the site can show. */
function listOnHomePage(dist, lessons) {
  const home = join(dist, "index.html");
  const items = lessons.map(
    ({ path, language, title }) => `<li lang="${language}"><a href="${path}">${title}</a></li>`,
  );
  writeFileSync(
    home,
    read(home).replace("<!-- lessons -->", () => `<ul>${items.join("")}</ul>`),
  );
}

/** Writes the pages, which load `scripts` and carry `css`. Returns what the offline file needs. */
export async function buildLessons(dist, scripts, css) {
  const { source, close } = await openSource();
  const [{ articleHtml, exerciseHtml, pageHtml, widgetHtml }, { stillsOf, posterOf }, { SITE_WORDS }, { PALETTES }] =
    await Promise.all(
      ["site/lesson/document.ts", "site/lesson/still.ts", "site/words.ts", "draw/theme.ts"].map(source),
    );
  const [pages, offline] = [readLessons(), {}];
  mkdirSync(join(dist, "lessons"));
  const inAddress = (text) => `data:application/json,${encodeURIComponent(text)}`;
  const inFile = (text, key) => {
    writeFileSync(join(dist, `lessons/${key}.json`), text);
    return `${key}.json`;
  };
  for (const page of pages) {
    const { id, name, language, path, title, widgets, render } = page;
    const stills = new Map();
    for (const widget of widgets) stills.set(widget, await stillsOf(widget, language));
    const words = SITE_WORDS[language];
    /** `addressOf` puts the text of a tests file somewhere, and says where. */
    const exerciseWith = (addressOf) => (written) => {
      const { key, file, starters } = readExercise(id, written.attributes.tests);
      const tests = addressOf(JSON.stringify(file), key);
      return exerciseHtml({ key, tests, example: file.tests[0], starters, ending: written.caption }, words);
    };
    const withStills = render((widget) => widgetHtml(widget, stills.get(widget)), exerciseWith(inFile), words);
    const body = language === "en" ? withStills : withLanguage(withStills, language);
    const versions = pages.filter((other) => other.name === name);
    writeFileSync(join(dist, path), pageHtml(page, body, { versions, scripts, css, address }));
    const bare = withRoutes(render(widgetHtml, exerciseWith(inAddress), words), pages);
    offline[name] = { ...offline[name], [language]: { title, html: articleHtml(page, bare) } };
    if (name === id && language === "en") {
      const poster = await posterOf(id);
      writeFileSync(join(dist, `lessons/${id}.png`), previewOf(poster.title, poster.svg, PALETTES.light));
    }
  }
  await close();
  listOnHomePage(
    dist,
    pages.filter(({ id, name }) => id === name),
  );
  return offline;
}
