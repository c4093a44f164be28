// A lesson's page is whole without this. It brings the header and the figures to life.

import { render } from "lit-html";
import { isTooOld } from "../../app/browser.js";
import { loadPreferences } from "../../app/preferences.js";
import { onResume } from "../../app/records.js";
import { defineElements } from "../../define.js";
import { firstSupported } from "../../language/language.js";
import type { Problem } from "../../player/problem.js";
import { DEFINITIONS } from "../../problems/registry.js";
import { type Choice, choose } from "../choices.js";
import { closeMenusOnLeaving, headerView } from "../header.js";
import { AddressBar } from "../history.js";
import { keepOffline } from "../offline.js";
import { LESSON_LANDMARKS } from "../place.js";
import { type Position, ScrollKeeper } from "../scroll.js";
import { firstTheme } from "../theme.js";
import { currentSection, enliven } from "./enliven.js";
import { loadBookmark, saveBookmark } from "./keep.js";
import { carryInLinks, followSection } from "./links.js";
import { LessonNavigation } from "./navigation.js";
import { Slides } from "./slides.js";

const SLIDE = /^#slide=(\d+)$/;

/** Empties `holder` of the header that the build wrote, and has `draw` fill it. The focus stays on the same control. */
function redraw(holder: HTMLElement, draw: () => void): void {
  const controls = (): HTMLElement[] => [...holder.querySelectorAll<HTMLElement>("a, button")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  holder.replaceChildren();
  draw();
  controls()[focused]?.focus({ preventScroll: true });
}

function start(page: HTMLElement, holder: HTMLElement, problem: Problem): void {
  const { top = "", name = problem.id } = page.dataset;
  const isLesson = name === problem.id;
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const scroll = new ScrollKeeper(LESSON_LANDMARKS);
  const position = (): Position => slides.place ?? scroll.position;
  const bar = new AddressBar(position);
  const present = isLesson ? () => slides.start() : undefined;
  const navigation: LessonNavigation = new LessonNavigation(firstSupported([page.lang]), top, {
    draw() {
      if (page.dataset.theme !== navigation.theme) page.dataset.theme = navigation.theme;
      render(headerView(navigation, { problem, room: "lesson", present }), holder);
    },
    prefer(choice: Choice, value: string) {
      choose(choice, value);
      // A page of the manual has only one language, so it leads to its lesson.
      if (choice === "lang" && !isLesson) location.assign(navigation.lessonLink(problem.id, firstSupported([value])));
      else followChoices();
    },
  });

  const { signal } = new AbortController();
  const record = (slide?: number): void =>
    bar.write(slide ? `#slide=${slide}` : `#${currentSection() ?? "top"}`, "never");
  const slides: Slides = new Slides({ words: navigation.words, scroll, record }, signal);

  function followTheme(): void {
    const { theme } = bar.choices;
    const linked = firstTheme([new URLSearchParams(location.search).get("theme")]);
    const system = darkSystem.matches ? "dark" : "light";
    const shown = firstTheme([theme, linked, loadPreferences().theme]) ?? system;
    if (linked && linked !== shown) history.replaceState(history.state, "", `?theme=${shown}${location.hash}`);
    navigation.setTheme(shown, linked ? { theme: shown } : {});
    carryInLinks(navigation.carried);
  }

  /** The other language takes this page's place in the history, so Back does not return to it. */
  function followChoices(): void {
    followTheme();
    const language = firstSupported([bar.choices.lang, page.lang]);
    if (!isLesson || language === navigation.language) return;
    const section = saveBookmark(name, position()) ? undefined : currentSection();
    const place = slides.number ? `slide=${slides.number}` : section;
    location.replace(navigation.lessonLink(problem.id, language) + (place ? `#${place}` : ""));
  }

  function arrive(): void {
    const { hash, scroll: left } = bar.follow();
    slides.follow(SLIDE.exec(hash)?.[1]);
    const target = left ?? (hash ? hash.slice(1) : loadBookmark(name));
    if (target !== undefined) scroll.restore(target);
    followChoices();
  }

  function goToSection(id: string): void {
    bar.write(`#${id}`, "always");
    scroll.restore(id);
  }

  const folder = new URL(top || ".", location.href).href;
  defineElements(folder);
  keepOffline(folder);
  enliven(name, signal);
  redraw(holder, arrive);
  addEventListener("popstate", arrive);
  onResume(followChoices);
  addEventListener("pagehide", () => saveBookmark(name, position()));
  addEventListener("click", (event) => followSection(event, goToSection));
  darkSystem.addEventListener("change", followTheme);
  // Paper is white, and the figures take their colours from the page's theme.
  addEventListener("beforeprint", () => navigation.setTheme("light"));
  addEventListener("afterprint", followTheme);
  closeMenusOnLeaving(navigation);
}

const page = document.documentElement;
const holder = document.getElementById("top");
const problem = DEFINITIONS.find(({ id }) => id === page.dataset.problem);
if (holder && problem && !isTooOld()) start(page, holder, problem);
