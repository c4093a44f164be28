// Asks for all of a page's files at once, so that none waits for another to arrive and name it.

import type { Language } from "../language/language.js";

/** A wasm module whose download is under way. */
export interface EarlyModule {
  name: string;
  response: Promise<Response>;
}

/** `folder` is the address of the build's files, which tools/lib/chunks.js names. */
export function prefetch(folder: URL, shown: readonly { id: string; language: Language }[]): EarlyModule | undefined {
  const [first] = shown;
  if (!first) return undefined;
  const name = shown.every(({ id }) => id === first.id) ? first.id : "all";
  const response = fetch(new URL(`${name}_bg.wasm`, folder));
  const scripts = [`glue-${name}`, ...shown.flatMap(({ id, language }) => [id, `${id}.${language}`])];
  const imports = scripts.map((script) => import(/* @vite-ignore */ new URL(`${script}.js`, folder).href));
  // Whatever fails here fails again where it is needed, and is reported there.
  Promise.allSettled([response, ...imports]);
  return { name, response };
}
