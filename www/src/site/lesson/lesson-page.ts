// A lesson in the offline file. On a hosted site it is a page of its own, and this route leads there.

import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Route } from "../../app/link.js";
import type { Problem } from "../../player/problem.js";
import type { Page, Site } from "../page.js";
import { enliven } from "./enliven.js";

/** The site's own address is in the hash, so a link to a section must not go there. */
function followSection(event: MouseEvent): void {
  const id = /^#([^/].*)/.exec((event.target as Element).closest("a")?.getAttribute("href") ?? "")?.[1];
  if (!id) return;
  event.preventDefault();
  document.getElementById(id)?.scrollIntoView();
}

export class LessonPage implements Page {
  readonly room = "lesson";
  /** The lesson, or a page of the manual that it links to. */
  #name: string;
  #shown: { title: string; html: string } | undefined;

  constructor(
    private readonly site: Site,
    readonly problem: Problem,
  ) {
    this.#name = problem.id;
  }

  get title(): string {
    return `${this.#shown?.title ?? this.problem.title} · Upsolve`;
  }

  show({ attributes: { page = "", section } }: Route): void {
    const hash = section ? `#${encodeURIComponent(section)}` : "";
    if (!ONE_FILE) location.replace(this.site.roomLink(this.problem.id, "lesson") + hash);
    const name = Object.hasOwn(LESSONS, page) ? page : this.problem.id;
    if (name !== this.#name) scrollTo(0, 0);
    this.#name = name;
  }

  update(): void {
    const versions = LESSONS[this.#name];
    const shown = versions?.[this.site.language] ?? versions?.en;
    this.#shown = shown;
    const start = (): AbortController => {
      const keeping = new AbortController();
      // The figures are on the page once the site has rendered.
      setTimeout(() => enliven(this.#name, keeping.signal));
      return keeping;
    };
    this.site.effects.keep("lesson", [shown], start, (keeping) => keeping.abort());
  }

  view(): TemplateResult {
    return html`<div @click=${followSection}>${ONE_FILE ? unsafeHTML(this.#shown?.html) : ""}</div>`;
  }
}
