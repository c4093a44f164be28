// A lesson in the offline file. On a hosted site it is a page of its own, and this route leads there.

import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Route } from "../../app/link.js";
import { controllerOf } from "../../player/element/element.js";
import type { Problem } from "../../player/problem.js";
import type { Page, Site } from "../page.js";
import type { Position } from "../scroll.js";
import { enliven } from "./enliven.js";
import { figuresOnPage, loadBookmark, saveBookmark } from "./keep.js";
import { carryInLinks, followSection } from "./links.js";
import { Slides } from "./slides.js";

// The build writes the whole table wherever `LESSONS` stands, and each evaluation is a new object.
const PAGES = LESSONS;

export class LessonPage implements Page {
  readonly room = "lesson";
  start: Position | string | undefined;
  /** The lesson, or a page of the manual that it links to. */
  #name = "";
  #shown: { title: string; html: string } | undefined;
  #slides: Slides | undefined;
  /** The slide that the address names. */
  #slide: string | undefined;

  constructor(
    private readonly site: Site,
    readonly problem: Problem,
  ) {}

  get title(): string {
    return `${this.#shown?.title ?? this.problem.title} · Upsolve`;
  }

  /** A page of the manual is not for a class. */
  get present(): (() => void) | undefined {
    return this.#name === this.problem.id ? () => this.#slides?.start() : undefined;
  }

  show({ attributes: { page = "", section, slide } }: Route): void {
    const hash = slide ? `#${new URLSearchParams({ slide })}` : section ? `#${encodeURIComponent(section)}` : "";
    if (!ONE_FILE) location.replace(this.site.roomLink(this.problem.id, "lesson") + hash);
    const name = Object.hasOwn(PAGES, page) ? page : this.problem.id;
    const isOther = name !== this.#name;
    if (isOther) this.leave();
    this.start = section ?? (isOther && ONE_FILE ? (loadBookmark(name) ?? 0) : undefined);
    [this.#name, this.#slide] = [name, slide];
    this.#slides?.follow(slide);
  }

  leave(): void {
    if (ONE_FILE && this.#name) saveBookmark(this.#name, this.#slides?.place ?? this.site.scroll.position);
  }

  update(): void {
    const versions = PAGES[this.#name];
    const shown = versions?.[this.site.language] ?? versions?.en;
    this.#shown = shown;
    const { effects, carried } = this.site;
    const start = (): AbortController => {
      const keeping = new AbortController();
      // The figures are on the page once the site has rendered.
      setTimeout(() => keeping.signal.aborted || this.#enliven(keeping.signal));
      return keeping;
    };
    effects.keep("lesson", [shown], start, (keeping) => keeping.abort());
    effects.timer("links", [shown, carried.lang, carried.theme], 0, () => carryInLinks(carried));
  }

  #enliven(signal: AbortSignal): void {
    enliven(this.#name, signal);
    // Here no stills keep the figures' room, so a figure that started late would move the text.
    for (const figure of figuresOnPage()) controllerOf(figure);
    const { words, scroll } = this.site;
    const record = (slide?: number): void => {
      this.#slide = slide?.toString();
      this.site.record(this.problem.id, this.#slide ? { slide: this.#slide } : {}, "never");
    };
    this.#slides = new Slides({ words, scroll, record }, signal);
    this.#slides.follow(this.#slide);
  }

  view(): TemplateResult {
    // The site's own address is in the hash, so a link to a section must not go there.
    const clicked = (event: MouseEvent): void => followSection(event, (id) => this.site.scroll.restore(id));
    return html`<div @click=${clicked}>${ONE_FILE ? unsafeHTML(this.#shown?.html) : ""}</div>`;
  }
}
