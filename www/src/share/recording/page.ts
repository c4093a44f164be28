// One HTML file that holds a recording and its player. It makes no request, so it runs in a sandbox and from disk.

import licence from "../../../../LICENSE?raw";
import notices from "../../../../NOTICES.md?raw";
import { escaped } from "../../draw/svg.js";
import { PALETTES } from "../../draw/theme.js";
import script from "../../replay/element/alone.ts?script";
import type { Recording } from "../../replay/recording.js";
import { captionTag, opening } from "../snippets.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** With no `theme`, the page follows the reader's setting, and the replay follows the page. */
function stylesOf(theme: string | undefined): string {
  const colours = (name: "light" | "dark"): string =>
    `html{color-scheme:${name};background:${PALETTES[name].paper};color:${PALETTES[name].ink}}`;
  const own = theme === "light" || theme === "dark" ? colours(theme) : undefined;
  const either = `${colours("light")}@media(prefers-color-scheme:dark){${colours("dark")}}`;
  return `${own ?? either}body{margin:0}upsolve-replay{min-height:100vh;--upsolve-radius:0}`;
}

/** The licences of the code in the file: Upsolve's own, and lit-html's. */
function credits(): string {
  const lit = notices.split(/^## /m).find((section) => section.startsWith("lit-html"));
  return `Upsolve\n\n${licence}\n${lit}`.replaceAll("--", "- -");
}

export function pageOf(
  recording: Recording,
  attributes: Record<string, string | undefined>,
  title: string,
  caption: string,
): string {
  // With no `<`, the recording can neither end its script nor open a comment in it.
  const data = JSON.stringify(recording).replaceAll("<", "\\u003c");
  const content = `<script type="application/json">${data}</script>${escaped(title)}${captionTag(caption)}`;
  return `<!doctype html>
${opening("html", { lang: attributes.lang })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>${stylesOf(attributes.theme)}</style>
</head>
<body>
${opening("upsolve-replay", attributes)}${content}</upsolve-replay>
<script type="module">${script.replace(/<(\/script|!--)/gi, "\\x3c$1")}</script>
<!--\n${credits()}-->
</body>
</html>
`;
}
