// Still figures, for the build. A still is the widget's own view with its own styles, so nothing shifts when it comes alive.

import { html } from "lit-html";
import type { Fields, ProblemId } from "../../core/types.js";
import type { Language } from "../../language/language.js";
import { picture } from "../../pictures.js";
import { Controller, type Definition } from "../../player/controller/controller.js";
import { fieldNames } from "../../player/controller/settings.js";
import { MODES } from "../../player/modes/index.js";
import { markedView } from "../../player/views/marked.js";
import { DEFINITIONS } from "../../problems/registry.js";
import { SITE_WORDS } from "../words.js";
import { markupOf } from "./markup.js";

/** A figure is drawn for its width, so a lesson gives figures only these. See lesson.css. */
const WIDTHS = { small: 288, medium: 328, large: 640 };
const PATIENCE_MS = 120_000;

export interface Widget {
  id: ProblemId;
  attributes: Fields;
  /** HTML: whatever the author put inside the element. */
  caption: string;
}

function definitionOf(id: ProblemId): Definition {
  const definition = DEFINITIONS.find((definition) => definition.id === id);
  if (!definition) throw new Error(`There is no problem “${id}”.`);
  return definition;
}

/** A build has no reader to tell, so whatever a widget would complain of fails it. */
async function drawn({ id, attributes }: Widget, language: Language, width: number): Promise<Controller> {
  const controller = new Controller(definitionOf(id), MODES, () => {});
  const { walkthrough, effects } = controller;
  controller.setAttributes(attributes);
  controller.connect({ ...controller.surroundings, language, width, isVisible: false, reducedMotion: true });
  const start = Date.now();
  const fault = (): unknown =>
    effects.downloadError ??
    controller.invalidSettings[0] ??
    (Date.now() - start > PATIENCE_MS ? "no picture" : walkthrough.obstacle);
  const { figure, question } = attributes;
  const names = definitionOf(id).figures?.names ?? [];
  const isNamed = question !== undefined || names.includes(figure ?? "");
  while (isNamed && !fault() && (!walkthrough.scene || walkthrough.isBusy))
    await new Promise((next) => setTimeout(next));
  const cause = isNamed ? fault() : `no such figure among the definition's ${JSON.stringify(names)}`;
  if (cause) throw new Error(`${id} ${JSON.stringify(attributes)}: ${cause instanceof Error ? cause.message : cause}`);
  return controller;
}

/** With no script a question cannot be answered, so its answer is folded under it. */
function answerMarkup(controller: Controller): string {
  const reveal = controller.walkthrough.scene?.question?.reveal.action;
  if (!reveal) return "";
  controller.perform(reveal);
  const { why = "", controls = [] } = controller.walkthrough.scene ?? {};
  const reply = controls.find((control) => "pressed" in control && control.pressed)?.label;
  return markupOf(html`<noscript><details><summary>${SITE_WORDS[controller.language].theAnswer}</summary>
    <p>${reply && html`<b>${reply}.</b> `}${markedView(why, controller.definition.tones)}</p></details></noscript>`);
}

/** The HTML that stands for `widget` until it is alive. */
export async function stillsOf(widget: Widget, language: Language): Promise<string> {
  let [stills, answer] = ["", ""];
  for (const [size, width] of Object.entries(WIDTHS)) {
    const controller = await drawn(widget, language, width);
    const view = markupOf(controller.mode.view(controller))
      .replace(/<slot name="caption">.*?<\/slot>/s, (ours) => widget.caption.replace(' slot="caption"', "") || ours)
      .replace(/<(button|div)[^>]* class="target.*?<\/\1>/gs, "")
      .replace(/<(button|input) /g, "<$1 disabled ")
      .replace(/ (tabindex|part|aria-live|aria-busy|data-quantity)="[^"]*"| role="status"/g, "");
    stills += `<div class="frame still-${size}" data-mode="${controller.mode.name}">${view}</div>`;
    answer = answerMarkup(controller);
    controller.disconnect();
  }
  return stills + answer;
}

/** The picture that a problem has on the home page. */
export async function posterOf(id: ProblemId): Promise<{ title: string; svg: string }> {
  const definition = definitionOf(id);
  const poster = Object.entries({ ...definition.examples[0], ...definition.poster });
  const part = (isField: boolean): Fields =>
    Object.fromEntries(poster.filter(([name]) => fieldNames(definition).includes(name) === isField));
  return { title: definition.title, svg: await picture(id, part(true), { ...part(false), width: 480 }) };
}
