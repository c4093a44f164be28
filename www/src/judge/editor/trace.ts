// A replay's marks in the editor: the current line with its values, and the lines that made a wrong value.

import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import type { CurrentLine } from "../../replay/picture/sentence.js";

/** Its lines are those of the code that the editor holds now, from 1. */
export interface Trace {
  /** Stands for the step. The editor scrolls only when this changes, and so never while the reader types. */
  moment: unknown;
  /** Nothing once the reader has deleted it. */
  line: number | undefined;
  values: CurrentLine["values"];
  blamed: readonly number[];
}

/** Fewer characters than this are not worth cutting off the start of other lines. */
const LEAST_GAIN = 4;
const CURRENT = Decoration.line({ class: "cm-current" });
const BLAMED = Decoration.line({ class: "cm-blamed" });

class Values extends WidgetType {
  constructor(
    private readonly values: Trace["values"],
    private readonly isUnder: boolean,
  ) {
    super();
  }

  override eq(other: Values): boolean {
    return other.isUnder === this.isUnder && JSON.stringify(other.values) === JSON.stringify(this.values);
  }

  toDOM(): HTMLElement {
    const part = (className: string, ...content: (Node | string)[]): HTMLElement => {
      const span = Object.assign(document.createElement("span"), { className });
      span.append(...content);
      return span;
    };
    const values = part("cm-values", ...this.values.map(({ text, isSet }) => part(isSet ? "cm-set" : "", text)));
    const whole = this.isUnder ? part("cm-under", values) : values;
    // The replay's sentence says the same, and this is no part of the code.
    whole.ariaHidden = "true";
    return whole;
  }
}

/** How many characters of a line are in sight. */
function columnsIn({ scrollDOM, contentDOM, defaultCharacterWidth }: EditorView): number {
  return (scrollDOM.clientWidth - contentDOM.offsetLeft) / defaultCharacterWidth - 2;
}

export function traceMarks(view: EditorView, trace: Trace | undefined): Extension {
  if (!trace) return [];
  const columns = columnsIn(view);
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lineAt = (number = 0) => (number >= 1 && number <= doc.lines ? [doc.line(number)] : []);
    const marks: Range<Decoration>[] = trace.blamed.flatMap(lineAt).map(({ from }) => BLAMED.range(from));
    for (const { from, to, text } of lineAt(trace.line)) {
      marks.push(CURRENT.range(from));
      let used = text.replaceAll("\t", "    ").length;
      const fitting = trace.values.filter(({ text }) => {
        used += text.length + 2;
        return used <= columns;
      });
      // They take a row of their own only if not even the first fits beside the line.
      const block = fitting.length === 0;
      const widget = new Values(block ? trace.values : fitting, block);
      if (trace.values.length > 0) marks.push(Decoration.widget({ widget, block, side: 1 }).range(to));
    }
    return Decoration.set(marks, true);
  });
}

/** Scrolls the editor alone to a line: CodeMirror's own way would move the page too. */
export function reveal(view: EditorView, number: number): void {
  const { scrollDOM: box } = view;
  view.requestMeasure({
    key: reveal,
    read() {
      const { doc } = view.state;
      const { from, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
      const block = view.lineBlockAt(from);
      const top = block.top + view.documentPadding.top;
      const spare = box.clientHeight - block.height;
      const margin = Math.min(view.defaultLineHeight, spare / 2);
      const isSeen = top - margin >= box.scrollTop && top + margin <= box.scrollTop + spare;
      // A long line gives up its indentation, so that more of it is in sight.
      const spaced = text.replaceAll("\t", "    ");
      const gain = Math.min(spaced.search(/\S|$/), spaced.length - columnsIn(view));
      const hidden = gain > LEAST_GAIN ? gain : 0;
      return { top: isSeen ? box.scrollTop : top - spare / 2, left: hidden * view.defaultCharacterWidth };
    },
    write: (place) => box.scrollTo(place),
  });
}
