// The toolbar under the neck: shapes to put on it, and the rules that judge it.

import { html, type TemplateResult } from "lit-html";
import type { Instrument } from "../../../core/generated/all.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { flagView } from "../../../player/views/panel.js";
import { checkbox, menu, switcher } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import diagramCss from "../figures/diagram.css?inline";
import { GuitarGame } from "./game.js";
import css from "./play.css?inline";
import { shapesView } from "./shapes.js";

function setupView(game: GuitarGame, { preset, rules, best }: Instrument, words: PlayWords): TemplateResult {
  const { controller } = game;
  const chosen = game.presets.find(({ name }) => name === preset)?.strings ?? "";
  const presets = game.presets.map(({ name, strings }) => [strings, words.tunings[name]] as const);
  const retune = (strings: string): unknown => strings && controller.input.setInput({ strings });
  const allRules = (["contest", "guitar"] as const).map((rules) => [rules, words.rules[rules]] as const);
  return html`<div class="toolbar" data-part="controls">
      ${best ? switcher(words.judgedBy, allRules, rules, (rules) => game.setRules(rules)) : ""}
      ${menu(words.tuning, chosen ? presets : [["", words.otherTuning], ...presets], chosen, retune)}
      ${flagView(controller, "left-handed", words.leftHanded)}
      ${checkbox(words.hints, controller.attributes.hints !== "off", (on) => controller.setOption("hints", !on && "off"))}
    </div>
    <p class="small" data-part="narration">${best ? words.about[rules] : words.noContest}</p>`;
}

function view(game: GuitarGame, { play: words }: Words): TemplateResult | undefined {
  const instrument = game.instrument?.value;
  return instrument && html`${shapesView(game, instrument, words)} ${setupView(game, instrument, words)}`;
}

export function play(words: Words): PanelKind<"guitar-chords", GuitarGame> {
  return {
    css: diagramCss + css,
    create: (controller) => new GuitarGame(controller),
    view: (state) => view(state, words),
  };
}
