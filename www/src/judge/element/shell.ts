// What a workbench's element does before the rest has come: it keeps the properties that are set, and says if it never comes.

import { html, render } from "lit-html";
import { coreFailure } from "../../core/errors.js";
import { lookAround } from "../../player/element/page.js";
import { takeEarlyProperties } from "../../player/element/properties.js";
import { reloadView } from "../../player/views/retry.js";
import type { CodeLanguage } from "../program.js";
import type { Host, Settings } from "./host.js";

/** The judge's other words are in the download that has failed. */
const FAILED = {
  en: "The judge could not be downloaded. Check the connection and reload the page.",
  ko: "채점기를 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.",
};

export class Shell<Loaded extends Host> {
  host: Loaded | undefined;
  /** Properties that are set together take effect together, so their order does not matter. */
  unapplied: Settings = {};
  readonly #root: ShadowRoot;

  /** `load` downloads what makes the host. */
  constructor(
    private readonly element: HTMLElement,
    private readonly load: () => Promise<(root: ShadowRoot) => Loaded>,
  ) {
    this.#root = element.attachShadow({ mode: "open" });
  }

  get language(): CodeLanguage {
    return this.unapplied.language ?? this.host?.language ?? "cpp";
  }

  get code(): string {
    return this.unapplied.code ?? this.host?.codeIn(this.language) ?? "";
  }

  connect(properties: readonly (keyof Settings)[]): void {
    takeEarlyProperties(this.element, properties);
    this.sync();
  }

  sync(settings?: Settings): Promise<Loaded> {
    Object.assign(this.unapplied, settings);
    const synced = this.load().then(
      (create) => {
        this.host ??= create(this.#root);
        const { unapplied } = this;
        this.unapplied = {};
        this.host.sync(unapplied);
        return this.host;
      },
      (cause) => {
        const { language } = lookAround(this.element);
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
