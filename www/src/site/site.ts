// The playground: its header, its routes and the reader's preferences.

import { html, render, type TemplateResult } from "lit-html";
import { hashOf, LONGEST_LINK, RECORD, type Route, routeOf } from "../app/link.js";
import { loadPreferences } from "../app/preferences.js";
import { onResume } from "../app/records.js";
import { Store } from "../app/store.js";
import type { Fields } from "../core/types.js";
import type { Theme } from "../draw/theme.js";
import { firstSupported, type Language } from "../language/language.js";
import type { Article, Problem } from "../player/problem.js";
import { retryView } from "../player/views/retry.js";
import { DEFINITIONS } from "../problems/registry.js";
import { type Choice, choose } from "./choices.js";
import { closeMenusOnLeaving, headerView } from "./header.js";
import { AddressBar, type Undo } from "./history.js";
import { Home } from "./home.js";
import { LessonPage } from "./lesson/lesson-page.js";
import type { Menu, Page, Site } from "./page.js";
import { LESSON_LANDMARKS } from "./place.js";
import { ProblemPage } from "./problem-page.js";
import { RecordPage } from "./record-page.js";
import { lessonPath, loadVisited, pathOf, type Room, roomOf, saveVisited } from "./rooms.js";
import { ScrollKeeper } from "./scroll.js";
import { SolvePage } from "./solve-page.js";
import { firstTheme } from "./theme.js";
import { SITE_WORDS, type SiteWords } from "./words.js";

export class Playground extends Store implements Site {
  menu: Menu | undefined;
  readonly scroll = new ScrollKeeper(LESSON_LANDMARKS);
  readonly #bar = new AddressBar(() => this.scroll.position);
  readonly #darkSystem = matchMedia("(prefers-color-scheme: dark)");
  #visited = loadVisited();
  #preferences = loadPreferences();
  #route: Route = routeOf("");
  #page: Page = new Home(this);
  #isTooLong = false;
  #isPrinting = false;
  #isScheduled = false;

  constructor(private readonly root: HTMLElement) {
    super();
    root.replaceChildren();
    addEventListener("hashchange", () => this.#arrive(true));
    // Two entries may have one address, and then there is no `hashchange`.
    addEventListener("popstate", () => this.#bar.hasMovedInPlace && this.#arrive(true));
    closeMenusOnLeaving(this);
    addEventListener("pagehide", () => saveVisited(this.#visited));
    onResume(() => {
      [this.#visited, this.#preferences] = [loadVisited(), loadPreferences()];
      this.act(() => this.#followChoices());
    });
    // Paper is white, and the figures take their colours from the page's theme.
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, () => this.#print(type === "beforeprint"));
    this.#darkSystem.addEventListener("change", () => this.act());
    this.#arrive(false);
  }

  get language(): Language {
    return firstSupported([this.#route.attributes.lang, this.#preferences.lang, ...navigator.languages]);
  }

  get theme(): Theme {
    if (this.#isPrinting) return "light";
    const chosen = firstTheme([this.#route.attributes.theme, this.#preferences.theme]);
    return chosen ?? (this.#darkSystem.matches ? "dark" : "light");
  }

  get carried(): Fields {
    const { lang, theme } = this.#route.attributes;
    return { ...(lang && { lang }), ...(theme && { theme }) };
  }

  get words(): SiteWords {
    return SITE_WORDS[this.language];
  }

  article(problem: Problem): Article | undefined {
    return this.effects.download(`${problem.id} ${this.language}`, () => problem.load(this.language))?.article;
  }

  get homeLink(): string {
    return hashOf("", this.carried);
  }

  get recordLink(): string {
    return hashOf(RECORD, this.carried);
  }

  roomLink(id: string, room: Room): string {
    if (room === "lesson" && !ONE_FILE) return lessonPath(id, this.language, this.carried.theme);
    const { lang: _lang, theme: _theme, ...attributes } = (room === "playground" && this.#visited.get(id)) || {};
    return hashOf(id, { ...attributes, ...this.carried }, pathOf(room));
  }

  openMenu(menu: Menu | undefined): void {
    this.act(() => {
      this.menu = menu;
    });
  }

  record(id: string, attributes: Fields, undo: Undo): void {
    this.act(() => {
      this.#isTooLong = Object.values(attributes).join().length > LONGEST_LINK;
      const kept = { ...(this.#isTooLong ? {} : attributes), ...this.carried };
      this.#route = { id, room: this.#route.room, attributes: kept, damaged: false };
      this.#bar.write(hashOf(id, kept, this.#route.room), undo);
    });
  }

  protected update(): void {
    if (this.#page.room === "playground") this.#visited.set(this.#route.id, this.#route.attributes);
    this.#page.update();
  }

  protected notify(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      const page = document.documentElement;
      if (page.lang !== this.language) page.lang = this.language;
      if (page.dataset.theme !== this.theme) page.dataset.theme = this.theme;
      document.title = this.#page.title;
      render(this.#view(), this.root);
    });
  }

  #arrive(hasMoved: boolean): void {
    const { hash, scroll } = this.#bar.follow();
    const route = routeOf(hash);
    const isElsewhere = route.id !== this.#route.id || route.room !== this.#route.room;
    this.act(() => {
      [this.#route, this.#isTooLong, this.menu] = [route, false, undefined];
      this.#followChoices();
      if (isElsewhere) {
        this.#page.leave?.();
        this.#page = this.#pageAt(route);
      }
      this.#page.show?.(this.#route);
    });
    const target = scroll ?? this.#page.start ?? (isElsewhere ? 0 : undefined);
    if (target !== undefined) this.scroll.restore(target);
    if (isElsewhere && hasMoved) queueMicrotask(() => this.root.querySelector("main")?.focus({ preventScroll: true }));
  }

  #pageAt({ id, room: path }: Route): Page {
    if (id === RECORD && path === "") return new RecordPage(this);
    const problem = DEFINITIONS.find((problem) => problem.id === id);
    const room = roomOf(problem, path);
    const pages = { lesson: LessonPage, playground: ProblemPage, solve: SolvePage };
    return problem && room ? new pages[room](this, problem) : new Home(this);
  }

  prefer(name: Choice, value: string): void {
    choose(name, value);
    if (this.#page.room === "lesson") this.scroll.restore(this.scroll.position);
    this.act(() => {
      this.#preferences = { ...this.#preferences, [name]: value };
      this.#followChoices();
    });
  }

  /** The language goes into the address, so that a copied link keeps it. The theme does only where a link set it. */
  #followChoices(): void {
    const { id, room, attributes } = this.#route;
    const { lang = attributes.lang, theme = attributes.theme } = this.#bar.choices;
    const chosen = { ...(lang && { lang }), ...(attributes.theme && theme && { theme }) };
    if (Object.entries(chosen).every(([name, value]) => attributes[name] === value)) return;
    this.#route = { ...this.#route, attributes: { ...attributes, ...chosen } };
    this.#bar.write(hashOf(id, this.#route.attributes, room), "never");
  }

  #print(isPrinting: boolean): void {
    this.act(() => {
      this.#isPrinting = isPrinting;
    });
  }

  #view(): TemplateResult {
    const { words } = this;
    const { id, room } = this.#route;
    // A playground's widget needs the same files, and says so itself.
    const error = this.#page.room === "playground" ? undefined : this.effects.downloadError;
    const unknown =
      id !== "" && this.#page instanceof Home && words.unknown((room ? `${id}/${room}` : id).slice(0, 40));
    const fault = error ? words.downloadFailed : this.#isTooLong ? words.tooLong : unknown;
    const content = this.#page.view();
    return html`${headerView(this, this.#page)}
      <main tabindex="-1">
        ${fault ? html`<p role="alert">${fault} ${error && retryView(this.effects, this.language)}</p>` : ""} ${content}
      </main>
      <footer>${words.credit}</footer>`;
  }
}
