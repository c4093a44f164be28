// The route for any other language: the tests go out as text, and the answers come back as text.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copy } from "../../player/views/clipboard.js";
import { button, valueIn } from "../../player/views/parts.js";
import type { Guide } from "../content.js";
import type { JudgeController } from "../controller/controller.js";
import { javaStarter } from "../java.js";
import { saveFile } from "./parts.js";
import { prose } from "./prose.js";

export function otherLanguageView(
  controller: JudgeController,
  { problem, exercise, signature }: Guide,
): TemplateResult {
  const { words, allTests, code } = controller;
  const copyTests = ({ currentTarget }: Event): void => {
    const pressed = currentTarget as HTMLElement;
    const tests = pressed.closest("li")?.querySelector("textarea");
    if (tests) copy(pressed, tests, words);
  };
  const saveJava = (): void => saveFile(`${signature.className}.java`, javaStarter(signature, problem.kind === "grid"));
  return html`<div class="other"><p>${words.otherLead}</p>
    <ol class="steps">
      <li><p>${words.otherRead} ${prose(exercise.stdin)} ${allTests.includes("\n\n") ? words.endsEmpty : ""}
        ${signature.returns === "double" ? `${words.tolerance} ${words.printDigits}` : ""}</p>
        <div class="toolbar">${button(words.javaStarter, saveJava)}</div>
      </li>
      <li>
        <p>${words.otherRun}</p>
        <textarea readonly aria-label=${words.allTests} wrap="off" .value=${allTests}></textarea>
        <div class="toolbar">
          <button type="button" tabindex="0" @click=${copyTests}>${words.copyTests}</button>
          ${button(words.download, () => saveFile(`${signature.className}.txt`, allTests))}
        </div>
      </li>
      <li>
        <p id="paste">${words.otherPaste}</p>
        <textarea aria-labelledby="paste" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
          .value=${live(code)} @input=${(event: Event) => controller.edit(valueIn(event))}></textarea>
      </li>
    </ol></div>`;
}
