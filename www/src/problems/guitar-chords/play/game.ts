// The state and actions of the toolbar under the neck: its shapes, capo and rules.

import { type Attempt, attempt } from "../../../core/errors.js";
import type { Instrument, Preset, Rules, Shape } from "../../../core/generated/all.js";
import type { UpsolveError } from "../../../core/types.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import type { Changes } from "../../../player/controller/store.js";
import { guitarShapes, tunings } from "../api.js";
import { fretIn, holding, instrumentOf, movesOf } from "./instrument.js";

type Id = "guitar-chords";
const USUAL_LAST_FRET = 15;

export class GuitarGame implements Panel {
  readonly presets: Preset[] = tunings();
  instrument: Attempt<Instrument> | undefined;
  shapes: Attempt<Shape[]> | undefined;
  /** The capo that the shapes are for. It is on the neck only under a real guitar's rules. */
  capo = 0;
  lastFret = USUAL_LAST_FRET;
  /** Settings from a link that name no fret. Their defaults stand in. */
  invalid: { setting: "capo" | "lastFret"; error: UpsolveError }[] = [];

  constructor(readonly controller: Controller<Id>) {}

  update(): void {
    const { controller } = this;
    const { effects, attributes } = controller;
    const { value } = controller.input.start;
    const settings = { capo: fretIn(attributes.capo), lastFret: fretIn(attributes["last-fret"]) };
    const [capo, lastFret] = [settings.capo?.value ?? 0, settings.lastFret?.value ?? USUAL_LAST_FRET];
    [this.capo, this.lastFret] = [capo, lastFret];
    this.invalid = (["capo", "lastFret"] as const).flatMap((setting) => {
      const error = settings[setting]?.error;
      return error ? [{ setting, error }] : [];
    });
    this.instrument = effects.keep("instrument", [value, attributes.rules, capo, attributes.moves], () =>
      attempt(() => instrumentOf(value, attributes)),
    );
    this.shapes = effects.keep("shapes", [value, capo, lastFret], () =>
      attempt(() => guitarShapes(value, { capo, lastFret })),
    );
  }

  /** A real hand may leave notes out, so it can manage a chord that the contest cannot. */
  accepts(error: UpsolveError): boolean {
    return error.code === "too-few-strings";
  }

  explain(): Changes | undefined {
    const instrument = this.instrument?.value;
    if (!instrument || this.controller.game.moves.length === 0) return undefined;
    return { method: "fast", step: String(instrument.contest?.step ?? "last") };
  }

  /** A shape comes with the capo that it was found for. */
  holdShape({ frets }: Shape): void {
    this.controller.set({ moves: movesOf(frets, "guitar").join(".") || null, rules: "guitar" });
  }

  /** The neck goes on sounding as it did, as far as the new rules allow. */
  setRules(rules: Rules): void {
    const instrument = this.instrument?.value;
    if (!instrument || rules === instrument.rules) return;
    const { attributes } = this.controller;
    this.controller.set(holding(instrument, attributes.moves ? instrument.fromNut : [], attributes, rules));
  }

  /** The held shape moves with the capo, as a player's hand does. */
  setCapo(capo: number): void {
    this.controller.set({ capo: capo === 0 ? null : String(capo), rules: "guitar" });
  }

  setLastFret(fret: number): void {
    this.controller.setOption("last-fret", String(fret));
  }
}
