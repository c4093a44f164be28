// The editor in the page's palette, with the colours of the listings.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", outlineOffset: "-2px" },
  "& .cm-scroller .cm-content": { padding: "0.6em 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.6em 0 0.4em" },
  "& .cm-scroller .cm-gutters": { border: "0", background: "var(--panel)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2em", padding: "0 0.4em" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: tint("blue", 16) },
  ".cm-specialChar": { color: "var(--red)" },
  ".cm-current, .cm-under": { backgroundColor: tint("blue", 12) },
  ".cm-current": { boxShadow: "inset 3px 0 var(--blue)" },
  ".cm-blamed": { boxShadow: "inset 3px 0 var(--red)" },
  ".cm-blamed:not(.cm-current)": { backgroundColor: tint("red", 7) },
  ".cm-values": { color: "var(--muted)", userSelect: "none" },
  ".cm-values > *": { marginLeft: "2ch" },
  ".cm-set": { color: "var(--blue)", fontWeight: "600" },
  // It adds nothing to the code's width, and stays in sight when that scrolls sideways.
  ".cm-under": { display: "block", contain: "inline-size" },
  // That row's room is always kept, so that an editor which grows with its code stays as tall.
  "& .cm-scroller .cm-content:has(.cm-current):not(:has(.cm-under))": { paddingBottom: "2.15em" },
  ".cm-under .cm-values": { display: "inline-block", position: "sticky", left: "2em", verticalAlign: "top" },
  ".cm-faulty": { backgroundColor: tint("red", 12), boxShadow: "inset 3px 0 var(--red)" },
});

const tokens = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.typeName, color: "var(--teal)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "var(--blue)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export const theme = [frame, syntaxHighlighting(tokens)];
