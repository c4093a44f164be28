// <upsolve-judge>. This shell is all that a page without one downloads: the rest comes when one is used.

import { html, render } from "lit-html";
import { coreFailure } from "../../core/errors.js";
import { lookAround } from "../../player/element/page.js";
import type { Problem } from "../../player/problem.js";
import { reloadView } from "../../player/views/retry.js";
import type { CodeLanguage } from "../program.js";
import type { UpsolveJudge } from "../types.js";
import type { Host, Settings } from "./host.js";

const TAG = "upsolve-judge";
/** The judge's other words are in the download that has failed. */
const FAILED = {
  en: "The judge could not be downloaded. Check the connection and reload the page.",
  ko: "채점기를 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.",
};

export function createJudge(id: string): HTMLElement {
  const judge = document.createElement(TAG);
  judge.setAttribute("problem", id);
  return judge;
}

export function defineJudge(problems: readonly Problem[]): void {
  if (customElements.get(TAG)) return;

  class Judge extends HTMLElement implements UpsolveJudge {
    static observedAttributes = ["problem", "tests", "saved-as", "hide", "lang", "theme"];

    readonly #root = this.attachShadow({ mode: "open" });
    #host: Host | undefined;
    /** Properties that are set together take effect together, so their order does not matter. */
    #unapplied: Settings = {};

    get language(): CodeLanguage {
      return this.#unapplied.language ?? this.#host?.language ?? "cpp";
    }

    set language(language: CodeLanguage) {
      this.#sync({ language });
    }

    get code(): string {
      return this.#unapplied.code ?? this.#host?.codeIn(this.language) ?? "";
    }

    set code(code: string) {
      this.#sync({ code });
    }

    async submit(): ReturnType<UpsolveJudge["submit"]> {
      return (await this.#sync()).submit();
    }

    async record(fields?: unknown): ReturnType<UpsolveJudge["record"]> {
      return (await this.#sync()).record(fields);
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides its accessor.
      for (const name of ["language", "code"]) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
      this.#sync();
    }

    disconnectedCallback(): void {
      this.#host?.sync({});
    }

    attributeChangedCallback(): void {
      if (this.#host) this.#sync();
    }

    #sync(settings?: Settings): Promise<Host> {
      Object.assign(this.#unapplied, settings);
      const synced = import("./host.js").then(
        ({ Host }) => {
          this.#host ??= new Host(this, this.#root, problems);
          const unapplied = this.#unapplied;
          this.#unapplied = {};
          this.#host.sync(unapplied);
          return this.#host;
        },
        (cause) => {
          const { language } = lookAround(this);
          const notice = document.createElement("div");
          render(html`<p role="alert">${FAILED[language]}</p>${reloadView(language)}`, notice);
          this.#root.replaceChildren(notice);
          throw coreFailure("download-failed", cause);
        },
      );
      // Only `submit` and `record` have a caller to tell.
      synced.catch(() => {});
      return synced;
    }
  }

  customElements.define(TAG, Judge);
}
