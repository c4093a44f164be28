// What <upsolve-replay> does once it is used: attributes in, and a picture, attributes and events out.

import { render } from "lit-html";
import type { Changes } from "../../player/controller/store.js";
import { afterRender } from "../../player/element/after-render.js";
import { takeCues } from "../../player/element/cue-event.js";
import { keepFromHost } from "../../player/element/keys.js";
import { reflect } from "../../player/element/properties.js";
import { adoptStyles } from "../../player/element/styles.js";
import { Watcher } from "../../player/element/surroundings.js";
import code from "../../player/styles/code.css?inline";
import type { Replay } from "../replay.js";
import { handleReplayKey } from "../views/player.js";
import parts from "../views/replay.css?inline";
import { ReplayController } from "./controller.js";
import { ATTRIBUTES, type Host } from "./define.js";
import own from "./element.css?inline";
import { loadReplay } from "./load.js";
import { replayView } from "./view.js";

export class ReplayHost implements Host {
  readonly #root: ShadowRoot;
  readonly #frame = document.createElement("div");
  readonly #controller: ReplayController;
  readonly #watcher: Watcher;
  #isWatching = false;
  #isScheduled = false;
  #isReflecting = false;
  /** What the last events were about, so that each thing is announced once. */
  #announced: { replay?: unknown; step?: number; error?: unknown } = {};

  constructor(private readonly element: HTMLElement) {
    const controller = new ReplayController(
      (changes) => this.#changed(changes),
      (src) => loadReplay(element, src),
    );
    this.#controller = controller;
    this.#watcher = new Watcher(element, this.#frame, controller);
    this.#root = element.attachShadow({ mode: "open" });
    this.#frame.className = "frame";
    this.#frame.part.add("frame");
    this.#root.append(this.#frame);
    this.#frame.addEventListener("keydown", (event) => handleReplayKey(event, controller.player));
    for (const type of ["keydown", "keypress", "keyup"] as const) this.#frame.addEventListener(type, keepFromHost);
    takeCues(element, (attributes) => controller.followCue(attributes));
  }

  get step(): number | undefined {
    const { player } = this.#controller;
    return player.replay && player.step;
  }

  get stepCount(): number {
    return this.#controller.player.replay?.length ?? 0;
  }

  sync(): void {
    const { element } = this;
    if (this.#isReflecting) return;
    this.#controller.setAttributes(Object.fromEntries(ATTRIBUTES.map((name) => [name, element.getAttribute(name)])));
    if (element.isConnected === this.#isWatching) return;
    this.#isWatching = element.isConnected;
    if (this.#isWatching) {
      adoptStyles(this.#root);
      adoptStyles(this.#root, code + parts + own);
      this.#watcher.connect();
    } else this.#watcher.disconnect();
  }

  /** Shows `replay` at once and paused, in place of any that the element would load. */
  show(replay: Replay): void {
    this.#controller.act(() => {
      this.#controller.show(replay);
      this.sync();
      this.#watcher.start();
    });
  }

  #changed(changes: Changes): void {
    this.#isReflecting = true;
    for (const [name, value] of Object.entries(changes)) reflect(this.element, name, value);
    this.#isReflecting = false;
    if (!this.#isScheduled) queueMicrotask(() => this.#render());
    this.#isScheduled = true;
    if (Object.keys(changes).length > 0) this.#fire("upsolve-change", changes);
  }

  #render(): void {
    const controller = this.#controller;
    this.#isScheduled = false;
    if (!this.element.isConnected) return;
    const focused = this.#root.activeElement;
    this.#frame.lang = controller.language;
    this.#frame.dataset.theme = controller.theme;
    render(replayView(controller), this.#frame);
    afterRender(this.#frame, focused);

    const [{ replay, step }, { error }, before] = [controller.player, controller, this.#announced];
    this.#announced = { replay, step, error };
    if (error && error !== before.error) this.#fire("upsolve-error", error);
    if (replay && (replay !== before.replay || step !== before.step))
      this.#fire("upsolve-step", { step, stepCount: replay.length });
  }

  #fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
