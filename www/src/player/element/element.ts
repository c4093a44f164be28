// The custom element: attributes and properties in, attributes and events out.

import { render } from "lit-html";
import type { ProblemId, Solution } from "../../core/types.js";
import { Controller, type Definition, type LoadShare } from "../controller/controller.js";
import { attributeNames } from "../controller/settings.js";
import type { Changes } from "../controller/store.js";
import { MODES } from "../modes/index.js";
import { lightQuantity } from "../views/marked.js";
import { afterRender } from "./after-render.js";
import { takeCues } from "./cue-event.js";
import { handleKey, keepFromHost } from "./keys.js";
import { reflect, reflectStep, takeEarlyProperties } from "./properties.js";
import { keepOverReload } from "./reload.js";
import { adoptStyles, pageColours } from "./styles.js";
import { Watcher } from "./surroundings.js";
import type { UpsolveElement, UpsolveEvents } from "./types.js";

/** Each starts its widget, and gives its controller. */
const controllers = new WeakMap<Element, () => Controller>();

export function tagOf(id: ProblemId): string {
  return `upsolve-${id}`;
}

/** For the site's own pages. Other pages use attributes and events. */
export function controllerOf(element: Element): Controller | undefined {
  return controllers.get(element)?.();
}

export function createWidget(id: ProblemId): { element: HTMLElement; controller: Controller } {
  const element = document.createElement(tagOf(id));
  const controller = controllerOf(element);
  if (!controller) throw new Error(`${tagOf(id)} is not defined.`);
  return { element, controller };
}

export function defineElement(definition: Definition, loadShare: LoadShare): void {
  // The script may be on the page twice.
  if (customElements.get(tagOf(definition.id))) return;

  class Widget extends HTMLElement implements UpsolveElement {
    static observedAttributes = [...attributeNames(definition), "expanded", "presenting", "suspense"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #frame = document.createElement("div");
    readonly #controller = new Controller(definition, MODES, (changes) => this.#changed(changes), loadShare);
    readonly #watcher = new Watcher(this, this.#frame, this.#controller);
    #isScheduled = false;
    /** What the last events were about, so that each thing is announced once. */
    #announced: { result?: unknown; error?: unknown; step?: unknown; job?: unknown; count?: unknown } = {};

    constructor() {
      super();
      controllers.set(this, () => this.#started);
      takeCues(this, (attributes) => this.#started.followCue(attributes));
      this.#frame.className = "frame";
      this.#frame.part.add("frame");
      this.#root.append(this.#frame);
      this.#frame.addEventListener("keydown", (event) => handleKey(event, this.#controller));
      for (const type of ["keydown", "keypress", "keyup"] as const) this.#frame.addEventListener(type, keepFromHost);
      for (const type of ["pointerover", "pointerleave"]) {
        this.#frame.addEventListener(type, (event) => lightQuantity(this.#frame, event.target));
      }
    }

    get #started(): Controller {
      this.#watcher.start();
      return this.#controller;
    }

    get result(): Solution | undefined {
      return this.#started.input.current.solution;
    }

    get stepCount(): number {
      return this.#started.walkthrough.timeline?.outline.length ?? 0;
    }

    get step(): number {
      const { walkthrough, settings } = this.#started;
      return !walkthrough.timeline && Number.isFinite(settings.step) ? Number(settings.step) : walkthrough.step;
    }

    set step(step: number | string | null | undefined) {
      reflectStep(this, step);
    }

    get steps(): string | null {
      return this.getAttribute("steps");
    }

    set steps(steps: string | null | undefined) {
      reflect(this, "steps", steps);
    }

    connectedCallback(): void {
      takeEarlyProperties(this, ["step", "steps"]);
      adoptStyles(this.#root);
      this.#watcher.connect((signal) => keepOverReload(this.#controller, signal));
    }

    disconnectedCallback(): void {
      this.#watcher.disconnect();
    }

    attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
      if (value !== (this.#controller.attributes[name] ?? null)) this.#controller.setAttributes({ [name]: value });
    }

    #changed(changes: Changes): void {
      for (const [name, value] of Object.entries(changes)) reflect(this, name, value);
      if (!this.#isScheduled) queueMicrotask(() => this.#render());
      this.#isScheduled = true;
      if (Object.keys(changes).length > 0) this.#fire("upsolve-change", changes);
    }

    #render(): void {
      const controller = this.#controller;
      // Whatever this changes is drawn now, so it schedules nothing.
      this.#watcher.look();
      this.#isScheduled = false;
      if (!this.isConnected) return;
      const focused = this.#root.activeElement;
      adoptStyles(this.#root, controller.mode.css);
      for (const { kind } of controller.panels.values()) if (kind.css) adoptStyles(this.#root, kind.css);
      this.#frame.lang = controller.language;
      this.#frame.dataset.theme = controller.theme;
      this.#frame.dataset.mode = controller.mode.name;
      this.#frame.style.cssText = pageColours(controller);
      render(controller.mode.view(controller), this.#frame);
      afterRender(this.#frame, focused);
      this.#announce();
    }

    #announce(): void {
      const { input, walkthrough, effects, isReady } = this.#controller;
      const { step, timeline } = walkthrough;
      const before = this.#announced;
      // A listener often goes to the last step, so the result waits a moment for the steps.
      const result = !isReady || walkthrough.isNearlyReady ? before.result : input.current.solution;
      const error = effects.downloadError ?? input.current.error;
      this.#announced = { result, error, step, job: timeline && walkthrough.job, count: timeline?.outline.length };
      if (error && error !== before.error) this.#fire("upsolve-error", error);
      if (result && result !== before.result) this.#fire("upsolve-result", result);
      if (
        timeline &&
        (walkthrough.job !== before.job || timeline.outline.length !== before.count || step !== before.step)
      ) {
        this.#fire("upsolve-step", { step, stepCount: timeline.outline.length });
      }
    }

    #fire(type: keyof UpsolveEvents, detail: unknown): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }

  customElements.define(tagOf(definition.id), Widget);
}
