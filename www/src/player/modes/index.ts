// The ways to show a problem. Their screens are in two downloads: the playground, and a picture alone.

import type { Mode } from "../controller/controller.js";
import { newSeed } from "../controller/settings.js";

const playground = () => import("./playground.js");
const alone = () => import("./alone.js");

const explain: Mode = {
  name: "explain",
  label: (words) => words.explain,
  suits: () => true,
  enter({ panels }) {
    const step = panels.get("play")?.state.explain?.();
    return step ? { position: "", step: null, steps: null, ...step } : {};
  },
  use: "steps",
  download: playground,
};

const play: Mode = {
  name: "play",
  label: (words) => words.play,
  suits: ({ definition }) => definition.panels?.play !== undefined,
  isGame: true,
  // A link with no seed keeps its deal. A reader who comes to the game by its tab gets a new one.
  enter: ({ definition, attributes: { seed, moves } }) => ({
    position: null,
    ...(definition.isShuffled && seed === undefined && !moves && { seed: newSeed() }),
  }),
  download: playground,
};

// The board that was on the stage is the one to draw on, so `position` stays as it is.
const draw: Mode = {
  name: "draw",
  label: (words) => words.draw,
  suits: (controller) => controller.definition.panels?.editor !== undefined && controller.shows("inputs"),
  download: playground,
};

const question: Mode = { name: "question", suits: ({ settings }) => settings.question !== undefined, download: alone };

const figure: Mode = {
  name: "figure",
  suits: ({ settings }) => settings.figure !== undefined,
  use: "figures",
  download: alone,
};

/** In the order of their tabs. The first is the default. */
export const MODES = [explain, play, draw, question, figure] as const;
