// <upsolve-judge>. This shell is all that a page without one downloads: the rest comes when one is used.

import type { Problem } from "../../player/problem.js";
import type { CodeLanguage } from "../program.js";
import type { UpsolveJudge } from "../types.js";
import { Shell } from "./shell.js";

const TAG = "upsolve-judge";

export function createJudge(id: string): HTMLElement {
  const judge = document.createElement(TAG);
  judge.setAttribute("problem", id);
  return judge;
}

export function defineJudge(problems: readonly Problem[]): void {
  if (customElements.get(TAG)) return;

  class Judge extends HTMLElement implements UpsolveJudge {
    static observedAttributes = ["problem", "tests", "saved-as", "hide", "lang", "theme"];

    readonly #shell = new Shell(this, async () => {
      const { Host } = await import("./host.js");
      return (root) => new Host(this, root, problems);
    });

    get language(): CodeLanguage {
      return this.#shell.language;
    }

    set language(language: CodeLanguage) {
      this.#shell.sync({ language });
    }

    get code(): string {
      return this.#shell.code;
    }

    set code(code: string) {
      this.#shell.sync({ code });
    }

    async submit(): ReturnType<UpsolveJudge["submit"]> {
      return (await this.#shell.sync()).submit();
    }

    async record(fields?: unknown): ReturnType<UpsolveJudge["record"]> {
      return (await this.#shell.sync()).record(fields);
    }

    connectedCallback(): void {
      this.#shell.connect(["language", "code"]);
    }

    disconnectedCallback(): void {
      this.#shell.host?.sync({});
    }

    attributeChangedCallback(): void {
      if (this.#shell.host) this.#shell.sync();
    }
  }

  customElements.define(TAG, Judge);
}
