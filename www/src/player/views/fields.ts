// The fields of the input, with examples to choose from.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Controller } from "../controller/controller.js";
import { fitsField } from "../controller/input.js";
import type { Problem } from "../problem.js";
import { iconButton, menu, REDO, UNDO, valueIn } from "./parts.js";

const DIE =
  "M5.5 3h9A2.5 2.5 0 0 1 17 5.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 3 14.5v-9A2.5 2.5 0 0 1 5.5 3M7 7h0M10 10h0M13 13h0";

/** Text from a link or an attribute, as its field shows it best. */
function laidOut(text: string, kind: Problem["kind"]): string {
  // A one-line field drops line ends, which would join two numbers into one.
  if (kind !== "grid") return text.replace(/[\r\n]+/g, " ");
  return /^[.#/]*$/.test(text) ? text.replaceAll("/", "\n") : text;
}

interface Field {
  kind: Problem["kind"];
  name: string;
  label: string | undefined;
  text: string;
  /** `text` as the field should show it. */
  shown(): string;
  tooLongToShow: string;
  isInvalid: boolean;
  /** The id of what says how it was read. */
  status: string;
  type(text: string): void;
  /** Returns whether the pasted or dropped text has been dealt with. If not, the field takes it as usual. */
  paste(text: string): boolean;
  leave?(): void;
}

export function fieldView(field: Field): TemplateResult {
  const { kind, name, text, isInvalid, status, leave } = field;
  const typed = (event: Event): void => field.type(valueIn(event));
  const pasted = (event: ClipboardEvent & DragEvent): void => {
    if (field.paste((event.clipboardData ?? event.dataTransfer)?.getData("text") ?? "")) event.preventDefault();
  };
  // Only an attribute can be this long. Typing replaces it.
  const [shown, placeholder] = fitsField(text) ? [field.shown(), nothing] : ["", field.tooLongToShow];
  const control =
    kind === "grid"
      ? html`<textarea class="board-text" name=${name} .value=${live(shown)} wrap="off" placeholder=${placeholder} spellcheck="false" autocapitalize="off"
          autocorrect="off" aria-invalid=${isInvalid} aria-describedby=${status} @input=${typed} @paste=${pasted} @drop=${pasted} @change=${leave}></textarea>`
      : html`<input name=${name} .value=${live(shown)} inputmode=${kind === "numbers" ? "numeric" : "text"} placeholder=${placeholder}
          autocomplete="off" spellcheck="false" autocapitalize="off" autocorrect="off" aria-invalid=${isInvalid}
          aria-describedby=${status} @input=${typed} @paste=${pasted} @drop=${pasted} @change=${leave} />`;
  return html`<label class="field"><span>${field.label}</span>${control}</label>`;
}

function fieldOf(controller: Controller, name: string, text: string): Field {
  const { input } = controller;
  const { kind } = controller.definition;
  const { error, exampleField } = input.current;
  return {
    kind,
    name,
    label: controller.explainer?.labels[name],
    text,
    shown: () => (text === input.lastTyped ? text : laidOut(text, kind)),
    tooLongToShow: controller.words.tooLongToShow,
    isInvalid: error !== undefined && !controller.isUsable && (exampleField ?? error.field ?? name) === name,
    status: "status",
    type: (text) => input.type(name, text),
    paste: (text) => input.paste(name, text),
    leave: () => input.leaveField(),
  };
}

export function undoInputView({ history, words }: Controller): TemplateResult {
  return html`${iconButton(words.undoInput, UNDO, history.canUndoInput && (() => history.undoInput()))}
    ${iconButton(words.redoInput, REDO, history.canRedoInput && (() => history.redoInput()))}`;
}

export function inputsView(controller: Controller): TemplateResult {
  const { definition, words, input } = controller;
  const examples = definition.examples.map((fields) => {
    const [first = "", ...others] = Object.values(fields);
    const rows = first.split("\n");
    const name = rows.length > 1 ? `${rows.length}×${rows[0]?.length}: ${rows.join("/").slice(0, 14)}` : first;
    return [fields, [name, ...others].join(", ")] as const;
  });
  // An input that can be drawn keeps its text one press away, and a phone keeps everything there.
  const isFolded = controller.layout === "narrow" && !controller.areFieldsOpen;
  const canFoldText = controller.layout !== "narrow" && controller.content?.panels?.editor !== undefined;
  const fields = Object.entries(input.current.typed).map(([name, text]) => fieldView(fieldOf(controller, name, text)));
  return html`<div class="inputs ${definition.kind}" part="inputs" ?hidden=${isFolded}>
    ${canFoldText ? html`<button type="button" tabindex="0" class="unfold" aria-expanded=${controller.areFieldsOpen} @click=${() => controller.toggleFields()}>${words.asText}</button>` : nothing}
    ${canFoldText && !controller.areFieldsOpen ? nothing : fields}
    <div class="presets">
      ${menu(words.examples, [[undefined, words.examples], ...examples], input.example, (fields) => input.chooseExample(fields))}
      ${iconButton(words.random, DIE, controller.isReady && (() => input.randomize()))}
      ${undoInputView(controller)}
    </div>
  </div>`;
}
