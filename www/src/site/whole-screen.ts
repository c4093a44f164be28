// The whole screen, for a projector. Where it is refused, the whole window will do.

export function useWholeScreen(isOn: boolean): void {
  if (isOn === Boolean(document.fullscreenElement)) return;
  (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
}

/** The browser keeps Escape for itself while it has the whole screen, so this is how a page hears of it. */
export function onLeavingWholeScreen(leave: () => void, signal: AbortSignal): void {
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
}
