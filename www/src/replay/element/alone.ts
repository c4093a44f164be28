// upsolve-replay.js: the element and its cues in one script that imports nothing, for a page that has only replays.

import { defineCue } from "../../player/element/cue.js";
import { defineReplay } from "./define.js";
import { ReplayHost } from "./replay-host.js";

defineCue();
defineReplay(async () => ({ ReplayHost }));
