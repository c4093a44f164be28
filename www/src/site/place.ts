// Where a reader is in a long text. A pixel will not do: figures change height, and so do languages.

export interface Place {
  /** Counts the landmarks' top and bottom edges. 2.5 is half way down the second landmark. */
  edge: number;
  /** The indexes of the landmarks that are unfolded. */
  unfolded: number[];
}

/** A lesson's title, and what stands between its paragraphs. */
export const LESSON_BLOCKS = ".lesson article > :is(h1, .berth, .listing, pre, .wide, ol, ul, blockquote)";
/** The parts of a lesson that both languages have. */
export const LESSON_LANDMARKS = `${LESSON_BLOCKS}, .lesson article > :is(h2, details), body:has(.lesson) > footer`;

/** The eye is a little above the middle. */
const EYE = 0.4;
/** Unlike `innerHeight`, this ignores a phone's sliding toolbar. */
const eyeLevel = (): number => EYE * document.documentElement.clientHeight;

/** Each edge's distance below the eye. */
function edgesOf(landmarks: Element[]): number[] {
  return landmarks.flatMap((landmark) => {
    const { top, bottom } = landmark.getBoundingClientRect();
    return [top - eyeLevel(), bottom - eyeLevel()];
  });
}

export function distanceFromEye(landmark: Element): number {
  const [top = 0, bottom = 0] = edgesOf([landmark]);
  return Math.max(0, top, -bottom);
}

function unfoldedAmong(landmarks: Element[]): number[] {
  return landmarks.flatMap((landmark, index) => (landmark.hasAttribute("open") ? [index] : []));
}

/** Nothing if the eye is not among the landmarks. */
export function placeAmong(landmarks: Element[]): Place | undefined {
  const edges = edgesOf(landmarks);
  const index = edges.findLastIndex((edge) => edge <= 0);
  const [above, below] = [edges[index], edges[index + 1]];
  if (above === undefined || below === undefined) return undefined;
  return { edge: index + above / (above - below), unfolded: unfoldedAmong(landmarks) };
}

/** The place at which one of the landmarks is whole in the window, if it can be. */
export function placeOn(landmarks: Element[], landmark: Element): Place {
  return { edge: 2 * landmarks.indexOf(landmark) + EYE, unfolded: unfoldedAmong(landmarks) };
}

export function goToPlace(landmarks: Element[], { edge, unfolded }: Place): void {
  for (const index of unfolded) landmarks[index]?.toggleAttribute("open", true);
  const [above, below] = edgesOf(landmarks).slice(Math.floor(edge));
  if (above === undefined || below === undefined) return;
  scrollTo(0, Math.round(scrollY + above + (below - above) * (edge % 1)));
}
