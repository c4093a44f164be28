import type { Language } from "../../../language/language.js";
import { counted, whole } from "../../../language/numbers.js";
import type { Article } from "../../../player/problem.js";

const shared = {
  source: { round: "SRM 389", number: 8545 },
  difficulty: 2,
  poster: { figure: "diagram", chord: "C" },
};

const articles: Record<Language, Article<"guitar-chords">> = {
  en: {
    ...shared,
    topic: "Brute force, bipartite matching",
    titles: {
      figures: {
        fretboard: "The fretboard",
        window: "A window of frets",
        matching: "Notes paired with strings",
        diagram: "Chord diagram",
        clock: "Clock of notes",
        octaves: "Moving by octaves",
        search: "Trying every fingering",
      },
      questions: {
        note: "Name the note",
        stretch: "Measure a stretch",
        octave: "Move one finger",
        count: "Count the choices",
        fits: "Does the chord fit?",
        reseat: "Make room for a note",
      },
    },
    tagline: "Play a chord with your fingers as close together as possible.",
    statement: [
      "There are twelve notes: C, C♯, D, D♯, E, F, F♯, G, G♯, A, A♯ and B. After B comes C again. A guitar string that is not pressed is “open”, and plays its own note. Pressed at position k, called fret k, it plays the note k places later. k may be 1, 2, 3 and so on without end.",
      "A chord is a set of notes. A fingering chooses a fret, or open, for every string. It plays the chord if every string plays a note of the chord, and every note of the chord is played.",
      "A fingering’s stretch is its highest pressed fret minus its lowest pressed fret, plus 1. Open strings do not count, and with every string open the stretch is 0. Given each string’s open note and a chord, find the least stretch that plays the chord.",
    ],
    methods: {
      editorial: {
        how: "Tries every combination of frets 0 to 23 that play chord notes.",
        work: (count) => counted(count, "combination"),
      },
      fast: {
        how: "Finds the narrowest window of frets that the chord fits in.",
        work: (count) => counted(count, "window"),
      },
    },
    pitfall: (kind) =>
      ({
        "one-octave": {
          title: "Trying only frets 0 to 11",
          why: "The best fingering may have fingers on both sides of fret 12. Frets 1 and 13 play the same note, but only 13 is close to 11.",
        },
        "open-as-zero": {
          title: "Counting an open string as fret 0",
          why: "No finger holds an open string, so it adds nothing to the stretch, wherever the hand is.",
        },
        "no-coverage": {
          title: "Not checking that every note is played",
          why: "Even if every string plays a chord note, some note of the chord may be missing.",
        },
      })[kind],
  },
  ko: {
    ...shared,
    topic: "완전 탐색, 이분 매칭",
    titles: {
      figures: {
        fretboard: "지판",
        window: "프렛 구간",
        matching: "음과 줄의 매칭",
        diagram: "운지표",
        clock: "열두 음 시계",
        octaves: "옥타브 옮기기",
        search: "완전 탐색",
      },
      questions: {
        note: "음 맞히기",
        stretch: "폭 구하기",
        octave: "옮길 손가락 고르기",
        count: "경우의 수 세기",
        fits: "구간 안에서 잡기",
        reseat: "음의 자리 만들기",
      },
    },
    tagline: "손을 가장 적게 벌려 기타 코드를 잡는 방법은?",
    statement: [
      "음은 C, C♯, D, D♯, E, F, F♯, G, G♯, A, A♯, B의 열두 가지이고, B 다음은 다시 C입니다. 누르지 않은 기타 줄(개방현)은 그 줄의 원래 음을 냅니다. 줄의 k번째 칸(k프렛)을 누르면 그보다 k개 뒤의 음이 납니다. k는 1 이상이면 얼마든지 커도 됩니다.",
      "기타 코드는 음의 집합이고, 여기에 속한 음을 구성음이라고 합니다. 줄마다 누를 프렛이나 개방현을 정한 것을 운지라고 합니다. 기타 코드를 잡으려면 모든 줄이 구성음을 내야 하고, 빠진 구성음이 없어야 합니다.",
      "운지의 폭은 (누른 프렛의 최댓값) − (누른 프렛의 최솟값) + 1입니다. 개방현은 세지 않으며, 모두 개방현이면 폭은 0입니다. 각 줄의 원래 음과 기타 코드가 주어질 때, 폭의 최솟값을 구하세요.",
    ],
    methods: {
      editorial: {
        how: "0~23프렛에서 구성음이 나는 자리의 조합을 모두 확인합니다.",
        work: (count) => `조합 ${whole(count)}가지`,
      },
      fast: {
        how: "기타 코드를 잡을 수 있는 가장 좁은 프렛 구간을 찾습니다.",
        work: (count) => `구간 ${whole(count)}개`,
      },
    },
    pitfall: (kind) =>
      ({
        "one-octave": {
          title: "0~11프렛만 확인하기",
          why: "최적의 운지가 12프렛 양쪽에 걸칠 수 있습니다. 1프렛과 13프렛은 음이 같지만, 11프렛과 가까운 것은 13프렛입니다.",
        },
        "open-as-zero": {
          title: "개방현을 0프렛으로 세기",
          why: "개방현은 손가락으로 누르지 않으므로, 손이 어디에 있든 폭에 들어가지 않습니다.",
        },
        "no-coverage": {
          title: "빠진 구성음을 확인하지 않기",
          why: "모든 줄이 구성음을 내더라도, 같은 음이 겹치면 빠지는 구성음이 생길 수 있습니다.",
        },
      })[kind],
  },
};

export default articles;
