// The replay inside the dialog. It is the element's own code, so it shows what a post's readers will see.

import { Directive, directive } from "lit-html/directive.js";
import { setCaption } from "../../player/element/mirror.js";
import { ReplayHost } from "../../replay/element/replay-host.js";
import type { Publication } from "./publication.js";

/** The height of all but the picture and its sentence, in pixels at the usual size of type. */
function surroundOf(element: HTMLElement): number {
  const heightOf = (part: string): number =>
    element.shadowRoot?.querySelector<HTMLElement>(`[part=${part}]`)?.offsetHeight ?? 0;
  const unit = Number.parseFloat(getComputedStyle(element).fontSize) / 16;
  return (element.offsetHeight - heightOf("stage") - heightOf("narration")) / unit;
}

class Preview extends Directive {
  readonly #element = Object.assign(document.createElement("div"), { className: "replay-preview" });
  #host: ReplayHost | undefined;
  #shown: unknown[] = [];

  render(publication: Publication): HTMLElement {
    const { replay, asked, range, caption } = publication;
    const element = this.#element;
    this.#host ??= this.#create(publication);
    const host = this.#host;
    // It does not play by itself, or a sentence would be written to a moving step.
    const { step: _, autoplay: __, ...rest } = publication.attributes;
    const attributes = { ...rest, steps: `${range.first}-${range.last}` };
    const shown = [replay, asked, JSON.stringify(attributes)];
    if (shown.some((part, at) => part !== this.#shown[at])) {
      for (const [name, value] of Object.entries({ ...attributes, step: String(range.step) })) {
        if (value === undefined) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
      // By then the element is on the page.
      queueMicrotask(() => host.show(replay));
    }
    this.#shown = shown;
    if (caption !== element.textContent) setCaption(element, caption);
    return element;
  }

  #create(publication: Publication): ReplayHost {
    const element = this.#element;
    const host = new ReplayHost(element);
    element.addEventListener("upsolve-step", () => host.step !== undefined && publication.noteStep(host.step));
    // The preview's events are not the page's.
    for (const type of ["step", "change"])
      element.addEventListener(`upsolve-${type}`, (event) => event.stopPropagation());
    // Leaving the page is a change of size too.
    const resized = (): void => (element.isConnected ? publication.setSurround(surroundOf(element)) : host.sync());
    new ResizeObserver(() => requestAnimationFrame(resized)).observe(element);
    return host;
  }
}

export const preview = directive(Preview);
