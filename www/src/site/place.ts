// Where a reader is in a long text. A pixel will not do: figures change height, and so do languages.

export interface Place {
  /** Counts the landmarks' top and bottom edges. 2.5 is half way down the second landmark. */
  edge: number;
  /** The indexes of the landmarks that are unfolded. */
  unfolded: number[];
}

/** The parts of a lesson that both languages have. */
export const LESSON_LANDMARKS = ".lesson article > :is(h1, h2, pre, details, .berth), body:has(.lesson) > footer";

/** The eye is a little above the middle. Unlike `innerHeight`, this ignores a phone's sliding toolbar. */
const eyeLevel = (): number => 0.4 * document.documentElement.clientHeight;

/** Each edge's distance below the eye. */
function edgesOf(landmarks: Element[]): number[] {
  return landmarks.flatMap((landmark) => {
    const { top, bottom } = landmark.getBoundingClientRect();
    return [top - eyeLevel(), bottom - eyeLevel()];
  });
}

/** Nothing if the eye is not among the landmarks. */
export function placeAmong(landmarks: Element[]): Place | undefined {
  const edges = edgesOf(landmarks);
  const index = edges.findLastIndex((edge) => edge <= 0);
  const [above, below] = [edges[index], edges[index + 1]];
  if (above === undefined || below === undefined) return undefined;
  const unfolded = landmarks.flatMap((landmark, index) => (landmark.hasAttribute("open") ? [index] : []));
  return { edge: index + above / (above - below), unfolded };
}

export function goToPlace(landmarks: Element[], { edge, unfolded }: Place): void {
  for (const index of unfolded) landmarks[index]?.toggleAttribute("open", true);
  const [above, below] = edgesOf(landmarks).slice(Math.floor(edge));
  if (above === undefined || below === undefined) return;
  scrollTo(0, Math.round(scrollY + above + (below - above) * (edge % 1)));
}
