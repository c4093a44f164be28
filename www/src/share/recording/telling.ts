import { usualPictures } from "../../replay/picture/picture.js";
import { planOf } from "../../replay/picture/plan.js";
import type { Replay } from "../../replay/replay.js";
import { COLUMN } from "./subject.js";

/** How many of a table's last writes are compared. */
const LAST_WRITES = 8;

/** A step that can stand for the whole run: its table is all but full, and the cell that is written shows its sources. */
export function tellingStep(replay: Replay): number {
  const plan = planOf(replay);
  const { steps } = replay.recording;
  const [main] = usualPictures(replay, COLUMN).flatMap((name) => plan.sheets.get(name) ?? []);
  const writes = steps.flatMap((step, at) =>
    main && step.kind === "write" && step.cells.some((cell) => plan.sheetOf(cell) === main) ? at : [],
  );
  const late = writes.slice(-Math.min(LAST_WRITES, Math.ceil(writes.length / 4)));
  const counts = late.map((at) => plan.sourcesAt(at).length);
  return late[counts.lastIndexOf(Math.max(...counts))] ?? steps.length - 1;
}
