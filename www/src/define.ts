import { home } from "./app/home.js";
import type { EarlyModule } from "./app/prefetch.js";
import { load } from "./core/instance.js";
import { defineJudge } from "./judge/element/define.js";
import { defineCue } from "./player/element/cue.js";
import { defineElement } from "./player/element/element.js";
import { DEFINITIONS } from "./problems/registry.js";
import { defineReplay } from "./replay/element/define.js";

/** Defines every element. `address` is where the playground is. */
export function defineElements(address?: string, early?: EarlyModule): void {
  // A failure is shown by the widgets, which wait on the same load.
  if (early) load(early.name, early.response).catch(() => {});
  home.address ??= address;
  defineCue();
  defineJudge(DEFINITIONS);
  defineReplay(() => import("./replay/element/replay-host.js"));
  for (const definition of DEFINITIONS) defineElement(definition, () => import("./share/dialog.js"));
}
