// CodeMirror as a template's value. It shows the controller's code, and reports each edit.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import type { CodeLanguage } from "../program.js";
import { theme } from "./theme.js";
import { reveal, type Trace, traceMarks } from "./trace.js";

export interface EditorOptions {
  /** Where its styles go. */
  root: ShadowRoot;
  /** Each name has its own cursor, scroll position and undo history. */
  name: string;
  code: string;
  language: CodeLanguage;
  label: string;
  /** The id of the text that says how to leave by keyboard. */
  describedBy: string;
  /** From 1. */
  faultyLine: number | undefined;
  trace?: Trace | undefined;
  edited(code: string): void;
}

const GRAMMARS = { cpp: cppLanguage, python: pythonLanguage, javascript: javascriptLanguage };
const INDENT = "    ";
const FAULTY = Decoration.line({ class: "cm-faulty" });
/** Marks a change that came from the controller, which need not be told of it. */
const fromOutside = Annotation.define<true>();
const settings = new Compartment();
const tracing = new Compartment();

/** Tab goes to the next stop where the cursor is, and moves whole lines where there is a selection. */
function indent(view: EditorView): boolean {
  const { empty, from } = view.state.selection.main;
  if (!empty) return indentMore(view);
  const spaces = INDENT.slice((from - view.state.doc.lineAt(from).from) % INDENT.length);
  view.dispatch(view.state.replaceSelection(spaces), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const BEHAVIOUR = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  indentUnit.of(INDENT),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([
    ...closeBracketsKeymap,
    // The page runs the code on this key.
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
    { key: "Tab", run: indent, shift: indentLess },
  ]),
  // Windows tools start a file with a byte-order mark, which is no part of the code.
  EditorView.clipboardInputFilter.of((text) => text.replaceAll("\ufeff", "")),
  theme,
];

function settingsOf({ language, label, describedBy, faultyLine = 0 }: EditorOptions): Extension {
  const marks = EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(faultyLine >= 1 && faultyLine <= doc.lines ? FAULTY.range(doc.line(faultyLine).from) : []),
  );
  const attributes = { "aria-label": label, "aria-describedby": describedBy, tabindex: "0" };
  return [GRAMMARS[language], marks, EditorView.contentAttributes.of(attributes)];
}

class Editor extends AsyncDirective {
  #view: EditorView | undefined;
  #shown: EditorOptions | undefined;
  readonly #states = new Map<string, EditorState>();
  readonly #scrolls = new Map<string, ReturnType<EditorView["scrollSnapshot"]>>();

  render(options: EditorOptions): HTMLElement {
    const before = this.#shown;
    this.#shown = options;
    this.#view ??= new EditorView({ state: this.#stateFor(options), root: options.root });
    const view = this.#view;
    const isAnother = before && before.name !== options.name;
    if (isAnother) {
      this.#states.set(before.name, view.state);
      this.#scrolls.set(before.name, view.scrollSnapshot());
      view.setState(this.#stateFor(options));
      view.dispatch({ effects: this.#scrolls.get(options.name) ?? [] });
    }
    const parts = ["name", "language", "label", "faultyLine"] as const;
    if (parts.some((part) => options[part] !== before?.[part])) {
      view.dispatch({ effects: settings.reconfigure(settingsOf(options)) });
    }
    if (isAnother || options.code !== before?.code) this.#replace(view, options.code);
    const { trace } = options;
    if (isAnother || trace !== before?.trace) view.dispatch({ effects: tracing.reconfigure(traceMarks(trace)) });
    if (trace?.line && trace.moment !== before?.trace?.moment) reveal(view, trace.line);
    return view.dom;
  }

  protected override disconnected(): void {
    if (this.#view && this.#shown) this.#states.set(this.#shown.name, this.#view.state);
    this.#view?.destroy();
    this.#view = this.#shown = undefined;
  }

  #stateFor({ name, code }: EditorOptions): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isOwn = docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside));
      if (isOwn) this.#shown?.edited(state.doc.toString());
    });
    const extensions = [BEHAVIOUR, settings.of([]), tracing.of([]), listener];
    return this.#states.get(name) ?? EditorState.create({ doc: code, extensions });
  }

  /** As one step of the history, so that Undo brings back what was there. */
  #replace(view: EditorView, code: string): void {
    const insert = view.state.toText(code);
    if (insert.eq(view.state.doc)) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }
}

export const editor = directive(Editor);

/** Undoes or redoes in the editor in `box`, for a key that was pressed beside it. */
export function stepHistory(box: HTMLElement, isRedo: boolean): void {
  const view = EditorView.findFromDOM(box);
  if (view) (isRedo ? redo : undo)(view);
}

/** Puts the focus and the cursor in the editor in `box`, at an offset into its code. */
export function placeCursor(box: HTMLElement, offset: number): void {
  const view = EditorView.findFromDOM(box);
  view?.dispatch({ selection: { anchor: Math.min(offset, view.state.doc.length) }, scrollIntoView: true });
  view?.focus();
}
