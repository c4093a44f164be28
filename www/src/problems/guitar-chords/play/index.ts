// A guitar to press and strum, judged by the contest's rules or by a player's.

import { html, type TemplateResult } from "lit-html";
import type { Instrument } from "../../../core/generated/all.js";
import { unmarked } from "../../../language/marks.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { flagView, noGameView, panelCss, stats } from "../../../player/views/panel.js";
import { button, checkbox, menu, switcher } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import diagramCss from "../figures/diagram.css?inline";
import { listed } from "../names.js";
import { GuitarGame } from "./game.js";
import { verdict } from "./instrument.js";
import { neckView } from "./neck.js";
import css from "./play.css?inline";
import { shapesView } from "./shapes.js";
import { strum } from "./sound.js";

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
  const { controller } = game;
  const { value: instrument, error } = game.instrument ?? {};
  if (!instrument) return error && noGameView(controller, error);
  const { rules, contest, best, capo, voicing } = instrument;
  const isUntouched = controller.game.moves.length === 0;
  const tellsLeast = controller.shows("answer") && !controller.isOn("suspense");
  const [text, isRight] = verdict(instrument, words, tellsLeast);
  const goal = isUntouched && !isRight ? `${words.goals[rules]} ` : "";
  return html`${neckView(game, instrument, words)}
    <p class="say ${isRight ? "good" : ""}" role="status" data-part="narration">${goal}${unmarked(text)}</p>
    <div class="hearing">
      <div data-part="answer">${stats([
        [words.sounding, listed(voicing.shape.notes.map((note) => note ?? "×"))],
        contest ? [words.stretch, contest.fingering.stretch] : capo > 0 && [words.capo, words.onFret(capo)],
        contest !== null && tellsLeast && [words.least, contest.least],
      ])}</div>
      <div class="toolbar" data-part="controls">
        ${button(words.strum, () => strum(voicing.shape.keys), true)}
        ${button(words.clear, !isUntouched && (() => game.hold([], rules)))}
        ${contest && best && tellsLeast ? button(words.reveal, () => game.hold(best, rules)) : ""}
      </div>
    </div>
    ${shapesView(game, instrument, words)} ${setupView(game, instrument, words)}`;
}

export function play(words: Words): PanelKind<"guitar-chords", GuitarGame> {
  return {
    css: panelCss + diagramCss + css,
    create: (controller) => new GuitarGame(controller),
    view: (state) => view(state, words),
  };
}
