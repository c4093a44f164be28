// The state and actions of the neck and its shapes, which are one instrument.

import { type Attempt, attempt } from "../../../core/errors.js";
import type { Instrument, Preset, Rules, Shape } from "../../../core/generated/all.js";
import type { UpsolveError } from "../../../core/types.js";
import type { Controller, Panel } from "../../../player/controller/controller.js";
import type { Changes } from "../../../player/controller/store.js";
import { guitarShapes, tunings } from "../api.js";
import { fretIn, instrumentOf, MUTED, movesOf } from "./instrument.js";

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

  /** What the last change of rules replaced, and the moves that it left. */
  #before: { attributes: Changes; left: string | undefined } | undefined;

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

  /** Holds `fret` on `string`. Muting is for a real guitar, so it changes to those rules. */
  press(string: number, fret: number): void {
    const instrument = this.instrument?.value;
    if (instrument)
      this.hold(instrument.voicing.shape.frets.with(string, fret), fret === MUTED ? "guitar" : instrument.rules);
  }

  /** A tap on what is held already lets it go, unless it is the second half of a double tap. */
  tap(string: number, fret: number): void {
    const isHeld = this.instrument?.value?.voicing.shape.frets[string] === fret;
    if (!this.controller.game.isDoubleTap(`${string} ${fret}`)) this.press(string, isHeld ? 0 : fret);
  }

  hold(frets: readonly number[], rules: Rules): void {
    const { controller } = this;
    const wasContest = this.instrument?.value?.rules === "contest";
    controller.act(() => {
      controller.game.setMoves(movesOf(frets, rules));
      controller.setOption("rules", rules === "guitar" || this.capo > 0 ? rules : false);
      // An old link may have a capo that only its shapes used. It must not jump onto the neck under a mute.
      if (wasContest && rules === "guitar" && !this.#isShape(frets)) controller.setOption("capo", false);
    });
  }

  /** The neck goes on sounding as it did, as far as the new rules allow. Changing straight back loses nothing. */
  setRules(rules: Rules): void {
    const instrument = this.instrument?.value;
    if (!instrument || rules === instrument.rules) return;
    const { controller } = this;
    const { moves, capo = null, rules: old = null } = controller.attributes;
    const before = this.#before?.left === moves && this.#before?.attributes.rules === rules ? this.#before : undefined;
    controller.act(() => {
      if (before) return controller.set(before.attributes);
      this.hold(controller.game.moves.length > 0 ? instrument.fromNut : [], rules);
      controller.set({ capo: null, rules: rules === "guitar" ? rules : null });
      this.#before = { attributes: { moves: moves ?? null, capo, rules: old }, left: controller.attributes.moves };
    });
  }

  /** The held shape moves with the capo, as a player's hand does. */
  setCapo(capo: number): void {
    this.controller.set({ capo: capo === 0 ? null : String(capo), rules: "guitar" });
  }

  setLastFret(fret: number): void {
    this.controller.setOption("last-fret", String(fret));
  }

  #isShape(frets: readonly number[]): boolean {
    return this.shapes?.value?.some((shape) => shape.frets === frets) ?? false;
  }
}
