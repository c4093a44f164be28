// What can be read from the page around an element.

import { type Theme, themeOf } from "../../draw/theme.js";
import { firstSupported, type Language } from "../../language/language.js";

/** The element and those around it, from the inside out. */
function ancestry(element: Element): Element[] {
  const elements: Element[] = [];
  for (let node: Node | null = element; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) elements.push(node);
  }
  return elements;
}

export function languageAround(element: Element): Language {
  return firstSupported([...ancestry(element).map((node) => node.getAttribute("lang")), ...navigator.languages]);
}

/** The nearest background that is opaque, if any is. */
function paperAround(element: Element): string {
  const colours = ancestry(element).map((node) => getComputedStyle(node).backgroundColor);
  return colours.find((colour) => !/rgba|\/|transparent/.test(colour)) ?? "";
}

export interface PageLook {
  language: Language;
  theme: Theme;
  /** The colours of the text and the background, for a figure to take. */
  ink: string;
  paper: string;
}

export function lookAround(element: Element): PageLook {
  const ink = getComputedStyle(element).color;
  return { language: languageAround(element), theme: themeOf(ink), ink, paper: paperAround(element) };
}

/** Calls `changed` when the page may have switched its theme or language. */
export function watchPage(changed: () => void, signal?: AbortSignal): void {
  // Sites switch them by an attribute near the top, sometimes with a fade.
  const page = new MutationObserver(changed);
  const options = signal && { signal };
  for (const top of [document.documentElement, document.body]) {
    if (!top) continue;
    page.observe(top, { attributes: true });
    top.addEventListener("transitionend", ({ target }) => target === top && changed(), options);
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, options);
  signal?.addEventListener("abort", () => page.disconnect());
}
