// The whole screen, for a projector. Where it is refused, the whole window will do.

let isWanted = false;

export async function useWholeScreen(isOn: boolean): Promise<void> {
  isWanted = isOn;
  if (isOn && !document.fullscreenElement) await document.documentElement.requestFullscreen?.().catch(() => {});
  // The teacher may have left while the browser was still making room.
  if (!isWanted && document.fullscreenElement) await document.exitFullscreen().catch(() => {});
}

/** The browser keeps Escape for itself while it has the whole screen, so this is how a page hears of it. */
export function onLeavingWholeScreen(leave: () => void, signal: AbortSignal): void {
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
}
