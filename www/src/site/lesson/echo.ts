// A pinned figure may have no room for its sentence. The place that it left in the text has.

/** Repeats the sentence of `figure` in `berth`, at the end that is nearer to `cue`. Returns what takes it away. */
export function echoSentence(berth: HTMLElement, figure: Element, cue: Element): () => void {
  const sentence = figure.shadowRoot?.querySelector(".narration");
  if (!sentence) return () => {};
  const echo = Object.assign(document.createElement("div"), { className: "echo", ariaHidden: "true" });
  echo.style.alignSelf = berth.getBoundingClientRect().top < cue.getBoundingClientRect().top ? "end" : "start";
  const copy = (): void => {
    const caption = sentence.querySelector("slot")?.assignedElements({ flatten: true }) ?? [];
    echo.replaceChildren(...[...caption, ...sentence.querySelectorAll(".formula")].map((one) => one.cloneNode(true)));
  };
  const changes = new MutationObserver(copy);
  changes.observe(sentence, { subtree: true, childList: true, characterData: true });
  copy();
  berth.append(echo);
  return () => {
    changes.disconnect();
    echo.remove();
  };
}
