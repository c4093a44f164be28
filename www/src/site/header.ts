import { html, svg, type TemplateResult } from "lit-html";
import { icon } from "../player/views/parts.js";
import { DEFINITIONS } from "../problems/registry.js";
import type { Navigation, Whereabouts } from "./page.js";
import { type Room, roomsOf } from "./rooms.js";

const SUN =
  "M10 6.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M10 1.5v1M10 17.5v1M1.5 10h1M17.5 10h1M4 4l.7.7M15.3 15.3l.7.7M4 16l.7-.7M15.3 4.7l.7-.7";
const MOON = "M16.5 12A7 7 0 0 1 8 3.5a7 7 0 1 0 8.5 8.5";
const [DOWN, LINES] = ["M6 8.5l4 4l4-4", "M3.5 5.5h13M3.5 10h13M3.5 14.5h13"];
const ASK = "M10 2a8 8 0 1 0 0 16a8 8 0 1 0 0-16M7.8 7.9a2.2 2.2 0 1 1 3.3 1.9c-.7.4-1.1.8-1.1 1.4M10 14.2h0";
const BARS = [7, 12, 17].map(
  (height, index) => svg`<rect x=${6.5 * index} y=${17 - height} width="5" height=${height} rx="1.2" />`,
);

/** Each problem's link leads to the room that the reader is in, if it has one. */
function problemLinksView(site: Navigation, title: string, room: Room): TemplateResult {
  const links = DEFINITIONS.map(
    (problem) =>
      html`<a href=${site.roomLink(problem.id, roomsOf(problem).includes(room) ? room : "playground")} aria-current=${problem.title === title ? "page" : "false"}>${problem.title}</a>`,
  );
  return html`<nav class="problem-links" aria-label=${site.words.problems} @click=${() => site.openMenu(undefined)}>${links}</nav>`;
}

/** On a phone the name is too small to press, so it is plain text, and the problems are in the other menu. */
function problemsView(site: Navigation, title: string, room: Room): TemplateResult {
  const isOpen = site.menu === "problems";
  const name = html`<span class="name">${title}</span><button type="button" tabindex="0" aria-expanded=${isOpen} @click=${() => site.openMenu(isOpen ? undefined : "problems")}>${title}${icon(DOWN)}</button>`;
  // A lesson has a title of its own.
  return html`<div class="menu problems ${isOpen ? "open" : ""}">
    ${room === "lesson" ? name : html`<h1>${name}</h1>`} ${problemLinksView(site, title, room)}
  </div>`;
}

function roomsView(site: Navigation, id: string, current: Room): TemplateResult {
  const { words } = site;
  const rooms = roomsOf(DEFINITIONS.find((problem) => problem.id === id));
  return html`<nav class="rooms" aria-label=${words.pages}>${rooms.map(
    (room) =>
      html`<a href=${site.roomLink(id, room)} aria-current=${room === current ? "page" : "false"}>${words.rooms[room]}</a>`,
  )}</nav>`;
}

export function headerView(site: Navigation, page: Whereabouts): TemplateResult {
  const { words, language, theme } = site;
  const [other, isDark, isOpen] = [language === "en" ? "ko" : "en", theme === "dark", site.menu === "tools"];
  const quiet = (kind: string, content: unknown, act: () => void): TemplateResult =>
    html`<button type="button" tabindex="0" class="quiet ${kind}" @click=${act}>${content}</button>`;
  const { problem, room = "playground" } = page;
  return html`<header>
    <a class="logo" href=${site.homeLink} aria-label="Upsolve"><svg viewBox="0 0 18 17" aria-hidden="true">${BARS}</svg><span>Upsolve</span></a>
    ${problem && html`<div class="place">${problemsView(site, problem.title, room)}${roomsView(site, problem.id, room)}</div>`}
    ${page.isRecorder ? html`<h1 class="page-name">${words.yourCode}</h1>` : ""}
    ${page.showStatement && quiet("ask", html`<span>${words.statement}</span>${icon(ASK)}`, () => page.showStatement?.())}
    <div class="menu more ${isOpen ? "open" : ""}">
      <button type="button" tabindex="0" class="quiet" aria-label=${words.menu} aria-expanded=${isOpen}
        @click=${() => site.openMenu(isOpen ? undefined : "tools")}>${icon(LINES)}</button>
      <div class="tools" @click=${() => site.openMenu(undefined)}>
        ${problem && problemLinksView(site, problem.title, room)}
        ${page.isRecorder ? "" : html`<a class="button quiet" href=${site.recordLink}>${words.yourCode}</a>`}
        ${page.present && quiet("", words.present, () => page.present?.())}
        ${quiet("", html`<span lang=${other}>${words.otherLanguage}</span>`, () => site.prefer("lang", other))}
        ${quiet("theme", html`<span>${isDark ? words.toLight : words.toDark}</span>${icon(isDark ? SUN : MOON)}`, () => site.prefer("theme", isDark ? "light" : "dark"))}
      </div>
    </div>
  </header>`;
}

/** A press elsewhere, or Escape, closes the open menu. */
export function closeMenusOnLeaving(site: Navigation): void {
  addEventListener(
    "pointerdown",
    ({ target }) => site.menu && !(target as Element).closest(".open") && site.openMenu(undefined),
  );
  addEventListener("keydown", ({ key }) => site.menu && key === "Escape" && site.openMenu(undefined));
}
