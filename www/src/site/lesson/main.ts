// A lesson's page is whole without this. It brings the header and the figures to life.

import { render } from "lit-html";
import { isTooOld } from "../../app/browser.js";
import { loadPreferences, savePreferences } from "../../app/preferences.js";
import { defineElements } from "../../define.js";
import { firstSupported } from "../../language/language.js";
import { DEFINITIONS } from "../../problems/registry.js";
import { closeMenusOnLeaving, headerView } from "../header.js";
import { currentSection, enliven } from "./enliven.js";
import { keepPlace } from "./keep.js";
import { LessonNavigation } from "./navigation.js";

function start(page: HTMLElement, holder: HTMLElement): void {
  const { problem: id, top = "" } = page.dataset;
  const problem = DEFINITIONS.find((problem) => problem.id === id);
  if (!problem) return;
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  let chosen = loadPreferences().theme;
  const followTheme = (): void =>
    navigation.setTheme(chosen === "light" || chosen === "dark" ? chosen : darkSystem.matches ? "dark" : "light");
  const navigation: LessonNavigation = new LessonNavigation(firstSupported([page.lang]), top, {
    draw() {
      if (page.dataset.theme !== navigation.theme) page.dataset.theme = navigation.theme;
      render(headerView(navigation, { problem, room: "lesson" }), holder);
    },
    prefer(name, value) {
      savePreferences({ [name]: value });
      if (name === "theme") chosen = value;
      else {
        const section = currentSection();
        const other = new LessonNavigation(firstSupported([value]), top).roomLink(problem.id, "lesson");
        location.assign(section ? `${other}#${section}` : other);
      }
      followTheme();
    },
  });
  holder.replaceChildren();
  followTheme();
  darkSystem.addEventListener("change", followTheme);
  // Paper is white, and the figures take their colours from the page's theme.
  addEventListener("beforeprint", () => navigation.setTheme("light"));
  addEventListener("afterprint", followTheme);
  closeMenusOnLeaving(navigation);
  enliven(problem.id, new AbortController().signal);
  keepPlace();
  defineElements(new URL(top || ".", location.href).href);
}

const holder = document.getElementById("top");
if (holder && !isTooOld()) start(document.documentElement, holder);
