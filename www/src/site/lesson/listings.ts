// The language of a lesson's code. It is the judge's too, so a reader chooses it once.

import { EDITOR_KEY } from "../../app/preferences.js";
import { loadRecord, onResume, saveRecord } from "../../app/records.js";

const BUTTONS = ".listing button";

function showChosen(): void {
  const language = loadRecord(EDITOR_KEY).tab === "python" ? "python" : "cpp";
  document.documentElement.dataset.code = language;
  for (const button of document.querySelectorAll<HTMLButtonElement>(BUTTONS)) {
    button.ariaPressed = String(button.value === language);
  }
}

function choose({ target }: MouseEvent): void {
  const button = (target as Element).closest<HTMLButtonElement>(BUTTONS);
  if (!button) return;
  const before = button.getBoundingClientRect().top;
  saveRecord(EDITOR_KEY, { tab: button.value });
  showChosen();
  // The code above changes its length too, which must not move the button.
  scrollBy(0, button.getBoundingClientRect().top - before);
}

export function switchListings(signal: AbortSignal): void {
  showChosen();
  onResume(showChosen, signal);
  addEventListener("click", choose, { signal });
}
