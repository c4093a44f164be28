// `upsolve/elements`, for bundlers.

import { isTooOld } from "./app/browser.js";
import type { ProblemId } from "./core/types.js";
import { defineElements } from "./define.js";
import type { JudgeEvents, UpsolveJudge } from "./judge/types.js";
import { defineNotices } from "./player/element/too-old.js";
import type { UpsolveElement, UpsolveEvents } from "./player/element/types.js";
import { DEFINITIONS } from "./problems/registry.js";
import type { UpsolveReplay } from "./replay/element/types.js";

export type { UpsolveElement, UpsolveEvents, UpsolveJudge, UpsolveReplay };

type Elements = { [Id in ProblemId as `upsolve-${Id}`]: UpsolveElement<Id> };

declare global {
  interface HTMLElementTagNameMap extends Elements {
    "upsolve-cue": HTMLElement;
    "upsolve-judge": UpsolveJudge;
    "upsolve-replay": UpsolveReplay;
  }
  interface HTMLElementEventMap extends UpsolveEvents, JudgeEvents {}
}

if (isTooOld()) defineNotices([...DEFINITIONS.map(({ id }) => id), "judge", "replay"]);
else defineElements();
