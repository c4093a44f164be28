// The player's controller in Node, straight from its source, with the real core and no DOM.

import { openSource } from "../../tools/lib/source.js";

export const { source, close } = await openSource();
const { Controller } = await source("player/controller/controller.ts");
const { MODES } = await source("player/modes/index.ts");
const { DEFINITIONS } = await source("problems/registry.ts");

/** The download is made beforehand, so that it takes a test no more than a turn of the event loop. */
async function preloaded(definition) {
  const content = { en: await definition.load("en"), ko: await definition.load("ko") };
  return { ...definition, load: async (language) => content[language] };
}

const definitions = new Map(await Promise.all(DEFINITIONS.map(async (one) => [one.id, await preloaded(one)])));

export const contentOf = (id, language = "en") => definitions.get(id).load(language);

/** Lets downloads arrive and the trace finish, without letting any timer run. */
export async function settle(controller) {
  for (let turn = 0; turn < 2; turn += 1) await new Promise(setImmediate);
  controller.act(() => controller.walkthrough.job?.work(Infinity));
  return controller;
}

/** A connected controller. `heard` collects what its listener is told. */
export function open(id, attributes = {}, heard = []) {
  const controller = new Controller(definitions.get(id), MODES, (changes) => heard.push(changes));
  controller.setAttributes(attributes);
  controller.connect({ ...controller.surroundings, width: 700 });
  return settle(controller);
}

export const gameOf = (controller) => controller.panels.get("play")?.state;
