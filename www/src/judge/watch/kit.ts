// All that a judge needs only once a replay is wanted. It is one download.

export { ReplayPlayer } from "../../replay/player.js";
export { Replay } from "../../replay/replay.js";
export { handleReplayKey } from "../../replay/views/player.js";
export { marksOf, suspectsOf } from "./blame.js";
export { followLines } from "./lines.js";
export { replayView } from "./view.js";
