import type { Series } from "../../../core/generated/all.js";
import { whole } from "../../../language/numbers.js";
import { readSettings } from "../../../player/controller/settings.js";
import type { FigureData, Scene } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import type { Reach } from "./reach.js";
import { convergenceOf } from "./sums.js";

/** A figure's parts that depend on the language. */
export interface Wording {
  words: StepWords;
  own: FigureWords;
}

/** A figure with a row of step controls is changed by those alone.
 * One with no controls has no keys or Undo, so it is still. */
export function isLive({ attributes }: FigureData<"approximate-division">): boolean {
  return attributes.steps === undefined && !readSettings(attributes).hidden.has("controls");
}

export function sliderFor(
  data: FigureData<"approximate-division">,
  label: string,
  value: number,
  reach: Reach,
): Partial<Scene> {
  const { min, max, slide } = reach;
  return isLive(data) ? { controls: [{ label, value, text: whole(value), min, max, slide }], isEditable: true } : {};
}

export function seriesOf({ solution }: FigureData<"approximate-division">): Series {
  return convergenceOf({ ...solution.input, terms: 1 }).series;
}
