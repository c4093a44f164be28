// A chord diagram that sounds when it is pressed.

import { fieldsOf } from "../../../core/api.js";
import { attempt } from "../../../core/errors.js";
import { fitting } from "../../../draw/measure.js";
import { Sketch } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import type { Control, Figure } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { listed, named } from "../names.js";
import { instrumentOf, verdict } from "../play/instrument.js";
import { diagramSize, drawDiagram, fretsText } from "./diagram.js";
import { movesText, shapesOf, strumming } from "./holding.js";

const MOST_STRINGS = 10;
const [TITLE, TITLE_SIZE] = [30, 20];

export function diagramFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    draw(data, width) {
      const { input, attributes } = data;
      const holding = (moves: string) => instrumentOf(input, { ...attributes, rules: "guitar", moves });
      if (holding("").strings.length > MOST_STRINGS) return words.tooManyStrings(MOST_STRINGS);
      // The author's own frets can be drawn even if the chord has no shape.
      const shapes = attributes.moves ? (attempt(() => shapesOf(data)).value ?? []) : shapesOf(data);
      const choices = shapes.map(({ frets }) => movesText(frets, "guitar"));
      const instrument = holding(attributes.moves || (choices[0] ?? ""));
      const { capo, voicing } = instrument;
      const { shape } = voicing;

      const [w, h] = diagramSize(shape);
      const scale = Math.min(Sketch.isNarrow(width) ? 1.4 : 1.75, width / w);
      const sketch = new Sketch(width, Math.round(TITLE + h * scale));
      const left = (width - w * scale) / 2;
      const chord = named(fieldsOf("guitar-chords", input).chord ?? "");
      const withCapo = capo > 0 ? [`${chord} · ${words.play.capoAt(capo)}`, words.play.capoAt(capo)] : [chord, ""];
      const title = fitting(withCapo, width, TITLE_SIZE, true);
      sketch.text("title", [width / 2, 12], title, { size: TITLE_SIZE, bold: true });
      drawDiagram(sketch, [left, TITLE], scale, shape, isOn(attributes["left-handed"]));
      const area = { x: left, y: 0, w: w * scale, h: sketch.height };
      sketch.target("strum", area, { label: words.hear(chord), action: strumming(shape.keys), quantity: "frets" });

      const index = choices.indexOf(movesText(shape.frets, "guitar"));
      const next = choices[(index + 1) % choices.length];
      const controls: Control[] = [{ label: words.play.strum, action: strumming(shape.keys) }];
      if (next && (choices.length > 1 || index < 0))
        controls.push({ label: words.nextShape, action: { set: { moves: next, rules: "guitar" } } });
      const [judgement, isRight] = verdict(instrument, words.play);
      const sounding = listed(shape.notes.filter((note) => note !== null));
      const omitted = voicing.omitted.length > 0 ? words.play.omitted(listed(voicing.omitted, ", ")) : "";
      const why = [isRight ? `${words.diagram} ${omitted}`.trim() : judgement, capo > 0 ? words.play.fromCapo : ""];
      return {
        sketch,
        why: why.join(" ").trim(),
        description: words.describeDiagram(chord, fretsText(shape.frets), sounding),
        controls,
      };
    },
  };
}
