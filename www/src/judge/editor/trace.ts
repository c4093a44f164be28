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
  /** Those of `blamed` that most likely have the slip. */
  likely: readonly number[];
  /** Whether the code has changed since it was recorded. */
  isStale: boolean;
}

const CURRENT = Decoration.line({ class: "cm-current" });
const BLAMED = Decoration.line({ class: "cm-blamed" });
const LIKELY = Decoration.line({ class: "cm-likely" });

class Values extends WidgetType {
  constructor(private readonly values: Trace["values"]) {
    super();
  }

  override eq(other: Values): boolean {
    return JSON.stringify(other.values) === JSON.stringify(this.values);
  }

  toDOM(): HTMLElement {
    const part = (className: string, ...content: (Node | string)[]): HTMLElement => {
      const span = Object.assign(document.createElement("span"), { className });
      span.append(...content);
      return span;
    };
    const values = part("cm-values", ...this.values.map(({ text, isSet }) => part(isSet ? "cm-set" : "", text)));
    // The replay's sentence says the same, and this is no part of the code.
    values.ariaHidden = "true";
    return values;
  }
}

export function traceMarks(trace: Trace | undefined): Extension {
  if (!trace) return [];
  const frame = EditorView.editorAttributes.compute(["doc"], ({ doc }) => ({
    class: trace.isStale ? "cm-traced cm-past" : "cm-traced",
    style: `--lines:${doc.lines};--digits:${String(doc.lines).length}`,
  }));
  const lines = EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lineAt = (number = 0) => (number >= 1 && number <= doc.lines ? [doc.line(number)] : []);
    const marks: Range<Decoration>[] = [
      ...trace.blamed.flatMap(lineAt).map(({ from }) => BLAMED.range(from)),
      ...trace.likely.flatMap(lineAt).map(({ from }) => LIKELY.range(from)),
    ];
    for (const { from, to } of lineAt(trace.line)) {
      marks.push(CURRENT.range(from));
      if (trace.values.length > 0)
        marks.push(Decoration.widget({ widget: new Values(trace.values), side: 1 }).range(to));
    }
    return Decoration.set(marks, true);
  });
  return [frame, lines];
}

/** Scrolls the editor alone to a line: CodeMirror's own way would move the page too. */
export function reveal(view: EditorView, number: number): void {
  const { scrollDOM: box } = view;
  view.requestMeasure({
    key: reveal,
    read() {
      const { doc } = view.state;
      const { from } = doc.line(Math.max(1, Math.min(number, doc.lines)));
      const block = view.lineBlockAt(from);
      const top = block.top + view.documentPadding.top;
      const spare = box.clientHeight - block.height;
      const margin = Math.min(view.defaultLineHeight, spare / 2);
      const isSeen = top - margin >= box.scrollTop && top + margin <= box.scrollTop + spare;
      return { top: isSeen ? box.scrollTop : top - spare / 2, left: 0 };
    },
    write: (place) => box.scrollTo(place),
  });
}
