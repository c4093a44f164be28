// What a lesson's text does once it is on the page, whether that is its own page or the offline file.

import { keepFigures } from "./keep.js";
import { switchListings } from "./listings.js";
import { peekAtCuedFigures } from "./peek.js";

/** The id of the section that is being read. Both languages have the same ones. */
export function currentSection(): string | undefined {
  return [...document.querySelectorAll("h2[id]")].findLast((title) => title.getBoundingClientRect().top < 120)?.id;
}

function markSection(): void {
  const href = `#${currentSection()}`;
  for (const link of document.querySelectorAll(".contents a")) {
    link.ariaCurrent = link.getAttribute("href") === href ? "location" : null;
  }
}

/** A judge downloads itself once it is on the page, so it gets there only when its exercise is opened. */
function openExercises(): void {
  for (const template of document.querySelectorAll<HTMLTemplateElement>(".lesson details[open] > template")) {
    template.replaceWith(template.content);
  }
}

/** Starts the lesson called `name`, until `signal` ends it. */
export function enliven(name: string, signal: AbortSignal): void {
  keepFigures(name, signal);
  peekAtCuedFigures(signal);
  switchListings(signal);
  openExercises();
  addEventListener("toggle", openExercises, { capture: true, signal });
  markSection();
  addEventListener("scroll", markSection, { passive: true, signal });
}
