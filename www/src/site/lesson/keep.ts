// What a reader has done in a lesson outlasts a reload, Back and a change of language.

type Changes = Record<string, string | null>;

function load<Kept extends object>(key: string): Partial<Kept> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

function save(key: string, kept: object): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // Storage may be refused or full. The lesson then starts afresh.
  }
}

/** Restores the figures of the lesson called `name`, and stores each change to them until `signal` ends that. */
export function keepFigures(name: string, signal: AbortSignal): void {
  const key = `upsolve.lesson.${name}`;
  const kept = load<Record<string, Changes>>(key);
  for (const [index, figure] of document.querySelectorAll<HTMLElement>(".lesson :is([figure], [question])").entries()) {
    // A new edition may have other figures in these places.
    const place = `${index} ${figure.getAttribute("figure") ?? figure.getAttribute("question")}`;
    for (const [attribute, value] of Object.entries(kept[place] ?? {})) {
      if (value === null) figure.removeAttribute(attribute);
      else figure.setAttribute(attribute, value);
    }
    const store = ({ detail }: CustomEvent<Changes>): void => {
      kept[place] = { ...kept[place], ...detail };
      save(key, kept);
    };
    figure.addEventListener("upsolve-change", store, { signal });
  }
}

/** A reader who comes back from another room goes on where they were. The browser sees to reloads and Back. */
export function keepPlace(): void {
  const key = `upsolve.place.${location.pathname}`;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { top = 0 } = load<{ top?: number }>(key);
  if (arrival?.type === "navigate" && !location.hash && scrollY === 0) scrollTo({ top, behavior: "instant" });
  addEventListener("pagehide", () => save(key, { top: scrollY }));
}
