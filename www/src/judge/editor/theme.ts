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
  "&.cm-traced": { "--now": "var(--blue)", "--blame": "var(--red)" },
  "&.cm-traced.cm-past": { "--now": "var(--muted)", "--blame": "var(--muted)" },
  "&.cm-traced .cm-scroller": { containerType: "inline-size" },
  // Two spare rows keep an editor that grows with its code as tall on each step.
  "&.cm-traced .cm-content": { minHeight: "max(100%, (var(--lines) + 2) * 1lh + 1.2em)" },
  // These wrap at the edge of what is in sight, beside the line numbers. They hang by one tab stop.
  ".cm-current, .cm-likely": {
    boxSizing: "border-box",
    maxWidth: "calc(100cqw - max(2em, var(--digits) * 1ch + 0.8em))",
    paddingLeft: "calc(0.4em + 4ch)",
    textIndent: "-4ch",
    whiteSpace: "pre-wrap",
    overflowWrap: "anywhere",
  },
  ".cm-current": { backgroundColor: tint("now", 12), boxShadow: "inset 3px 0 var(--now)" },
  ".cm-blamed:not(.cm-current)": { boxShadow: `inset 3px 0 ${tint("blame", 35)}` },
  ".cm-blamed.cm-likely": { boxShadow: "inset 3px 0 var(--blame)" },
  ".cm-likely:not(.cm-current)": { backgroundColor: tint("blame", 9) },
  ".cm-values": { marginLeft: "1ch", color: "var(--muted)", userSelect: "none" },
  ".cm-values > *": { display: "inline-block", marginLeft: "1ch", paddingRight: "1ch", textIndent: "0" },
  ".cm-set": { color: "var(--now)", fontWeight: "600" },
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
