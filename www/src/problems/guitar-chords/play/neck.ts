// A neck to press. Each string is a group of radio buttons, one a fret, after a button that mutes it.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Instrument } from "../../../core/generated/all.js";
import { upTo } from "../../../draw/sketch.js";
import type { PlayWords } from "../en.js";
import { named, stringName } from "../names.js";
import type { GuitarGame } from "./game.js";
import { MUTED } from "./instrument.js";

const INLAID = [3, 5, 7, 9, 12, 15, 17, 19, 21, 24];
const NARROWEST_FRET = 32;

/** Where each arrow key leads, so that it moves the way it points however the neck lies. */
function arrows(isUpright: boolean, isMirrored: boolean): Record<string, [strings: number, frets: number]> {
  const right = isMirrored ? -1 : 1;
  return isUpright
    ? { ArrowRight: [right, 0], ArrowLeft: [-right, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] }
    : { ArrowRight: [0, right], ArrowLeft: [0, -right], ArrowDown: [-1, 0], ArrowUp: [1, 0] };
}

export function neckView(game: GuitarGame, instrument: Instrument, words: PlayWords): TemplateResult {
  const { controller } = game;
  const { strings, chordNotes, capo, contest, best, voicing } = instrument;
  const held = voicing.shape.frets;
  const needed = Math.max(12, ...held, ...((contest && best) || []));
  const fitting = Math.floor(controller.width / NARROWEST_FRET) - 3;
  const [isUpright, isMirrored] = [fitting < needed, controller.isOn("left-handed")];
  const frets = upTo(1 + (isUpright ? needed : Math.max(needed, Math.min(fitting, 17))));
  const showsHints = controller.attributes.hints !== "off";

  const keyed = (event: KeyboardEvent, string: number, fret: number): void => {
    const [across, along] = arrows(isUpright, isMirrored)[event.key] ?? [];
    if (across === undefined || along === undefined) return;
    event.preventDefault();
    const to = along === 0 ? Math.max(0, held[string + across] ?? 0) : fret + along;
    const neck = (event.target as Element).closest(".neck");
    const input = neck?.querySelectorAll<HTMLElement>(`[name=string${string + across}]`)[to];
    if (input && along !== 0) game.press(string, to);
    input?.focus();
  };
  const fretView = (string: number, fret: number): TemplateResult => {
    const isHeld = held[string] === fret;
    const note = isHeld ? voicing.shape.notes[string] : showsHints ? chordNotes[string]?.[fret % 12] : undefined;
    const name = note ? named(note) : undefined;
    // The controller decides what is held, so the browser must not check the button by itself.
    const clicked = (event: MouseEvent): void => {
      if (event.detail > 0) game.tap(string, fret);
      else game.press(string, fret);
      (event.target as HTMLInputElement).checked = game.instrument?.value?.voicing.shape.frets[string] === fret;
    };
    return html`<label>
      <input type="radio" name="string${string}" .checked=${live(isHeld)} aria-label=${words.fret(fret, name)}
        @click=${clicked} @keydown=${(event: KeyboardEvent) => keyed(event, string, fret)} />
      <i class=${isHeld && voicing.strays.includes(string) ? "stray" : name ? "hint" : ""} aria-hidden="true">${name}</i>
    </label>`;
  };
  const stringView = (open: string, string: number): TemplateResult => {
    const name = words.string(...stringName(strings, string));
    const isMuted = held[string] === MUTED;
    const gauge = 1 + (2 * (strings.length - 1 - string)) / strings.length;
    return html`<div class="along ${isMuted ? "muted" : ""}" role="radiogroup" aria-label=${name} .style=${`--gauge:${gauge}px`}>
      <span>${named(open)}</span>
      <button type="button" aria-label=${words.mute(name)} title=${words.mute(name)} aria-pressed=${isMuted} @click=${() => game.tap(string, MUTED)}>×</button>
      ${frets.map((fret) => fretView(string, fret))}
    </div>`;
  };
  const numberView = (fret: number): TemplateResult =>
    html`<span class=${INLAID.includes(capo + fret) || (capo > 0 && fret === 0) ? "inlaid" : ""}>${capo > 0 && fret === 0 ? words.capo : fret}</span>`;
  return html`<div class="neck ${isUpright ? "upright" : ""} ${isMirrored ? "mirrored" : ""} ${capo > 0 ? "capo" : ""}">
    <div class="along" aria-hidden="true"><span></span><span>${words.muteColumn}</span>${frets.map(numberView)}</div>
    ${strings.map(stringView)}
  </div>`;
}
