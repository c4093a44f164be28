// A problem's Solve page, which is `<upsolve-judge>` and nothing else.

import { html, type TemplateResult } from "lit-html";
import { createJudge } from "../judge/element/define.js";
import type { Problem } from "../player/problem.js";
import type { Page, Site } from "./page.js";

export class SolvePage implements Page {
  readonly room = "solve";
  readonly #judge: HTMLElement;

  constructor(
    private readonly site: Site,
    readonly problem: Problem,
  ) {
    this.#judge = createJudge(problem.id);
    this.#judge.toggleAttribute("fill");
  }

  get title(): string {
    return `${this.problem.title}: ${this.site.words.rooms.solve} · Upsolve`;
  }

  update(): void {}

  view(): TemplateResult {
    return html`${this.#judge}`;
  }
}
