// embed.html: one widget, for an iframe.

import { isTooOld } from "../app/browser.js";
import { routeOf } from "../app/link.js";
import { defineElements } from "../define.js";
import { createJudge } from "../judge/element/define.js";
import { firstSupported, type Language } from "../language/language.js";
import { tagOf } from "../player/element/element.js";
import { mirror, setCaption } from "../player/element/mirror.js";
import type { PageLook } from "../player/element/page.js";
import { DEFINITIONS } from "../problems/registry.js";
import { adoptPalette } from "./theme.js";
import { SITE_WORDS } from "./words.js";

const main = document.querySelector("main") ?? document.body;
/** What the helper script has said of the page around the frame. */
let around: PageLook | undefined;

function notice(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: text });
}

/** Takes the language and theme of the link, or else of the page around the frame. Returns the language. */
function dress(): Language {
  const { attributes } = routeOf(location.hash);
  const page = document.documentElement;
  const language = firstSupported([attributes.lang, around?.language, ...navigator.languages]);
  const theme = attributes.theme === "light" || attributes.theme === "dark" ? attributes.theme : around?.theme;
  page.lang = language;
  page.dataset.theme = theme ?? "";
  // A figure has no frame, so it lies on the page's own colours.
  const { ink = "", paper = "" } = (attributes.figure && theme === around?.theme && around) || {};
  Object.assign(page.style, { color: ink, backgroundColor: paper });
  return language;
}

function show(): void {
  const { id, room, attributes, damaged } = routeOf(location.hash);
  const words = SITE_WORDS[dress()];
  const definition = DEFINITIONS.find((definition) => definition.id === id);
  document.title = `${definition?.title ?? words.problems} · Upsolve`;
  const heading = Object.assign(document.createElement("h1"), { className: "unseen", textContent: document.title });
  if (definition && room === "solve") {
    const judge = createJudge(definition.id);
    if (attributes.hide) judge.setAttribute("hide", attributes.hide);
    main.replaceChildren(heading, judge);
  } else if (definition) {
    const widget = document.createElement(tagOf(definition.id));
    mirror(widget, definition, attributes);
    setCaption(widget, attributes.caption);
    main.replaceChildren(heading, ...(damaged ? [notice(words.damaged)] : []), widget);
  } else {
    const link = ({ id, title }: (typeof DEFINITIONS)[number]): HTMLElement =>
      Object.assign(document.createElement("a"), { className: "button", href: `#/${id}`, textContent: title });
    main.replaceChildren(heading, notice(words.unknown(id.slice(0, 40))), ...DEFINITIONS.map(link));
  }
}

/** Any smaller and the text could not be read, so the frame scrolls. */
const LEAST_SCALE = 0.7;
/** How the widget is made to fit. Once the reader has touched it, this stays, so that nothing shrinks under the pointer. */
let shrink = { squeeze: 0, scale: 1 };
let isTouched = false;

/** Makes the widget that much shorter, and returns the height that it then needs before it is scaled. */
function resize({ squeeze, scale }: typeof shrink): number {
  main.style.cssText = `--upsolve-squeeze:${squeeze}px`;
  // Not the window's height, which would feed back and grow for ever.
  const height = Math.ceil(main.getBoundingClientRect().height);
  const marginBottom = `${Math.floor(height * (scale - 1))}px`;
  if (scale < 1) Object.assign(main.style, { scale: String(scale), transformOrigin: "top", marginBottom });
  return height;
}

/**
 * Tells the helper the content's own height. Until a helper answers, whatever the frame lacks is taken from the
 * stage, and then by showing everything smaller.
 */
function fit(): void {
  const height = resize({ squeeze: 0, scale: 1 });
  // A widget has no height until it is drawn, and the frame should not close up meanwhile.
  const isWaiting = main.lastElementChild?.shadowRoot?.querySelector(
    ".waiting > slot:only-child, .figure > slot:not([name]) + slot",
  );
  if (!isWaiting) parent.postMessage({ upsolveHeight: height }, "*");
  // The Solve page is long, and so scrolls instead.
  if (around || parent === window || routeOf(location.hash).room === "solve") return;
  if (!isTouched) {
    const squeeze = Math.max(0, height - innerHeight);
    shrink = { squeeze, scale: Math.max(LEAST_SCALE, innerHeight / resize({ squeeze, scale: 1 })) };
  }
  resize(shrink);
}

function hear({ source, data }: MessageEvent<{ upsolvePage?: PageLook } | null>): void {
  if (source !== parent) return;
  const hasHelper = Boolean(around);
  around = data?.upsolvePage ?? around;
  dress();
  if (String(data) === "upsolve-measure" || hasHelper !== Boolean(around)) fit();
}

if (!isTooOld()) {
  adoptPalette();
  defineElements(new URL(".", location.href).href, window.upsolveEarly);
  show();
  addEventListener("hashchange", show);
  addEventListener("message", hear);
  for (const type of ["pointerdown", "keydown", "resize"]) {
    const note = (): void => {
      isTouched = type !== "resize";
    };
    addEventListener(type, note, true);
  }
  addEventListener("resize", fit);
  // A frame that is out of sight is not laid out, so it asks about the page before it has a height to tell.
  parent.postMessage({ upsolveHeight: 0 }, "*");
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(main);
}
