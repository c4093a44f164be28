// "Your code", which is `<upsolve-recorder>` and nothing else.

import { html, type TemplateResult } from "lit-html";
import { createRecorder } from "../judge/recorder/define.js";
import type { Page, Site } from "./page.js";

export class RecordPage implements Page {
  readonly isRecorder = true;
  readonly #recorder = createRecorder();

  constructor(private readonly site: Site) {}

  get title(): string {
    return `${this.site.words.yourCode} · Upsolve`;
  }

  update(): void {}

  view(): TemplateResult {
    return html`${this.#recorder}`;
  }
}
