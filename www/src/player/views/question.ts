// A question's card: what is asked, its picture, the replies, and the reason for the one that was chosen.

import { html, nothing } from "lit-html";
import type { Controller } from "../controller/controller.js";
import { controlView } from "./handles.js";
import { markedView, withHint } from "./marked.js";
import { resetView } from "./reset.js";
import { sceneView } from "./stage.js";

export function questionView(controller: Controller): unknown {
  const { scene } = controller.walkthrough;
  if (!scene?.question) return nothing;
  const { title, prompt, verdict, reveal, another } = scene.question;
  const tones = controller.definition.tones;
  const tone = !verdict ? "" : verdict.isRight ? "good" : "bad";
  return html`<div class="figure"><div class="quiz" role="group" aria-label=${title} data-verdict=${tone}>
    <div class="quiz-head"><b>${title}</b>${controlView(controller, another)}</div>
    <p>${markedView(withHint(prompt, scene), tones)}</p>
    <div class="stage" part="stage">${sceneView(controller, scene)}</div>
    <div class="handles replies">${scene.controls?.map((control) => controlView(controller, control))}</div>
    <div class="quiz-foot">${controlView(controller, reveal)}${resetView(controller, controller.words.resetQuestion)}</div>
    <p role="status" part="narration">${verdict ? html`<b class=${tone}>${verdict.isRight ? "✓" : "✗"} ${verdict.text}</b> ${markedView(scene.why, tones)}` : nothing}</p>
  </div></div>`;
}
