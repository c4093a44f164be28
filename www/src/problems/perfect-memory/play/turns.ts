// Undo takes back one flip, in a game that came in a link too.

import { play, readMoves } from "../../../core/api.js";
import { attempt } from "../../../core/errors.js";
import type { Fields } from "../../../core/types.js";
import type { Turns } from "../../../player/controller/history.js";
import { readSettings } from "../../../player/controller/settings.js";

export function turns(input: Fields | string): Turns {
  return (attributes) => {
    const read = (text?: string): number[] => attempt(() => readMoves("perfect-memory", text)).value ?? [];
    const made = read(attributes.moves);
    const moves = [...made, ...read(attributes.redo)].join(".");
    const stops = ["", ...[...moves.matchAll(/\d+/g)].map(({ 0: flip, index }) => moves.slice(0, index + flip.length))];
    const { error } = attempt(() => play("perfect-memory", input, { seed: readSettings(attributes).seed, moves }));
    return { past: stops.slice(0, made.length), future: error ? [] : stops.slice(made.length + 1) };
  };
}
