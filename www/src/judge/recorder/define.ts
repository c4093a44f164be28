// <upsolve-recorder>. Only the site has it, and downloads the rest when the page is opened.

import type { Recording } from "../../replay/recording.js";
import { Shell } from "../element/shell.js";
import type { CodeLanguage } from "../program.js";

const TAG = "upsolve-recorder";

class Recorder extends HTMLElement {
  readonly #shell = new Shell(this, async () => {
    const { RecorderHost } = await import("./recorder.js");
    return (root) => new RecorderHost(this, root, []);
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

  get input(): string {
    return this.#shell.unapplied.input ?? this.#shell.host?.input ?? "";
  }

  set input(input: string) {
    this.#shell.sync({ input });
  }

  /** Records `code` on `input`, and shows the replay. It rejects as a judge's `record` does. */
  async record(): Promise<{ recording: Recording }> {
    const { recording } = await (await this.#shell.sync()).record(undefined);
    return { recording };
  }

  connectedCallback(): void {
    this.#shell.connect(["language", "code", "input"]);
  }

  disconnectedCallback(): void {
    this.#shell.host?.sync({});
  }
}

export function createRecorder(): HTMLElement {
  if (!customElements.get(TAG)) customElements.define(TAG, Recorder);
  const recorder = document.createElement(TAG);
  recorder.toggleAttribute("fill");
  return recorder;
}
