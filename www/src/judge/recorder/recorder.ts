// What <upsolve-recorder> does once it is used. All that the page adds to a judge comes in this one download.

import type { TemplateResult } from "lit-html";
import { Host, type Settings } from "../element/host.js";
import { RecorderController } from "./controller.js";
import css from "./recorder.css?inline";
import { recorderView } from "./view.js";

export class RecorderHost extends Host {
  protected override readonly moreCss = css;
  #controller: RecorderController | undefined;

  get input(): string | undefined {
    return this.#controller?.input;
  }

  override sync(settings: Settings): void {
    super.sync(settings);
    if (settings.input !== undefined) this.#controller?.replaceInput(String(settings.input ?? ""));
    if (!this.element.isConnected) this.#controller?.maker.cancel();
  }

  protected override controllerFor(_asked: unknown, listener: () => void): RecorderController {
    this.#controller = new RecorderController(listener);
    return this.#controller;
  }

  protected override view(controller: RecorderController, root: ShadowRoot): TemplateResult {
    return recorderView(controller, root);
  }
}
