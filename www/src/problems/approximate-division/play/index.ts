// What stands under the explorer: two challenges, and the error in numbers.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Guess } from "../../../core/generated/all.js";
import type { Position } from "../../../core/types.js";
import { axes } from "../../../draw/plot.js";
import type { Sketch } from "../../../draw/sketch.js";
import type { PanelKind } from "../../../player/controller/controller.js";
import { figure, noGameView, stats } from "../../../player/views/panel.js";
import { button, valueIn } from "../../../player/views/parts.js";
import type { PlayWords, Words } from "../en.js";
import { about, aboutRatio, aboutRelative, convergenceOf, equation } from "../figures/sums.js";
import { DivisionGame } from "./game.js";
import css from "./play.css?inline";

type Id = "approximate-division";

function drawSawtooth(sketch: Sketch, { bitsByB, series }: Position<Id>, words: PlayWords): void {
  const top = 1.15 * Math.max(...bitsByB.map((bits) => bits ?? 0));
  const place = axes(
    sketch,
    "b",
    sketch.area,
    { from: 0, to: bitsByB.length, label: "b", whole: true },
    { from: 0, to: top, label: words.plot },
  );
  const stems = (exact: boolean): string =>
    bitsByB
      .map((bits, index) =>
        (bits === null) === exact ? `M${place(index + 1, 0)}L${place(index + 1, bits ?? top)}` : "",
      )
      .join("");
  sketch.path("inexact", stems(false), { stroke: "blue", weight: Math.max(1, sketch.width / 220), opacity: 0.7 });
  sketch.path("exact", stems(true), { stroke: "purple", dashed: true });
  const [right, ceiling] = place(bitsByB.length, top);
  sketch.text("exact", [right, ceiling - 9], `2ᵏ: ${words.exact}`, { fill: "purple", size: 12, anchor: "end" });
  const here = bitsByB[series.b - 1];
  if (here !== undefined) sketch.dot("here", place(series.b, here ?? top), 6.5, { fill: "orange", stroke: "paper" });
}

function challengeView(
  game: DivisionGame,
  words: PlayWords,
  index: number,
  question: string,
  verdict: (guess: Guess) => string,
): TemplateResult {
  const { controller } = game;
  const { text, guess, error } = game.entry(index);
  const status = error ? controller.describe(error) : guess ? `${guess.right ? "✓" : "✗"} ${verdict(guess)}` : "";
  // No form: a sandboxed frame refuses to submit one.
  return html`<div class="challenge">
    <label for="guess${index}">${question}</label>
    <div class="toolbar">
      <input id="guess${index}" inputmode="numeric" autocomplete="off" .value=${live(text)} aria-invalid=${error !== undefined}
        @input=${(event: Event) => game.type(index, valueIn(event))}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && game.check(index)} />
      ${button(words.check, () => game.check(index))}
    </div>
    <p role="status" class=${guess?.right ? "good" : "bad"}>${status}</p>
  </div>`;
}

function view(game: DivisionGame, { play: words }: Words): TemplateResult | undefined {
  const { controller } = game;
  const { value: position, error } = game.position ?? {};
  if (!position) return error && noGameView(controller, error);
  const { series, accuracy, fewestTerms, slowest } = position;
  const judgeTerms = ({ right, allowed, value, error }: Guess): string =>
    right ? words.fewestRight(about(error)) : allowed ? words.tooMany(about(error)) : words.tooFew(value, about(error));
  const judgeB = ({ right, allowed, error }: Guess): string => {
    const ratio = equation("r", about(error));
    return right ? words.slowestRight(ratio) : allowed ? words.notSlowest(ratio) : words.outside;
  };
  return html`<div class="toolbar"><h2>${words.challenges}</h2><span class="push" data-part="controls">${button(words.again, () => game.newGame())}</span></div>
    <div class="figures">
      ${challengeView(game, words, 0, words.fewest(fewestTerms.b, fewestTerms.digits), judgeTerms)}
      ${challengeView(game, words, 1, words.slowest(slowest.low, slowest.high), judgeB)}
    </div>
    <div class="figures readings">
      <div data-part="answer">
        ${stats([
          [words.ratio, aboutRatio(series)],
          [words.bits, accuracy.bits === null ? words.all : about(accuracy.bits, 3)],
          [words.absolute, about(accuracy.error)],
          // Nothing can be divided by an a/b of 0.
          [words.relative, series.a === 0 ? "—" : aboutRelative(convergenceOf(series), series.terms)],
        ])}
        <p class="small">${words.meaning}</p>
      </div>
      <div data-part="details">${figure(controller, 200, words.describe, (sketch) => drawSawtooth(sketch, position, words))}</div>
    </div>`;
}

export function play(words: Words): PanelKind<"approximate-division", DivisionGame> {
  return {
    css,
    create: (controller) => new DivisionGame(controller),
    view: (state) => view(state, words),
  };
}
