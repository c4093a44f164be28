import { ko as fitted } from "../../../language/korean.js";
import type { Language } from "../../../language/language.js";
import { mark } from "../../../language/marks.js";
import type { StepWords } from "../en.js";

/** An explanation for each reason that Rust can give. */
type Reasons = Record<string, string>;

const stretch = (value: number): string => mark("stretch", value);

const en = {
  note: {
    prompt: (open: string, pitch: number, fret: number): string =>
      `A string’s open note is ${open}, number ${pitch}. Which note does it play at fret ${fret}?`,
    description: "The twelve notes on a clock, from C at 0 to B at 11.",
    why: (open: string, from: number, fret: number, note: string, to: number): Reasons => ({
      right: `(${from} + ${fret}) mod 12 = ${to}, which is ${mark("frets", note)}.`,
      "counted-open": `That is only ${fret - 1} steps. The open note is fret 0, so start counting at the note after ${open}.`,
      backwards: `That is ${fret} steps the wrong way. A higher fret adds to the note’s number, so go clockwise.`,
      "from-c": `That is ${fret} steps from C. Start from this string’s own note, ${open}.`,
    }),
  },
  stretch: {
    prompt: (frets: string): string => `What is the stretch of the fingering ${frets}?`,
    why: (low: number, high: number, value: number): Reasons => ({
      right: `The fingers cover frets ${low} to ${high}, and ${high} − ${low} + 1 = ${stretch(value)}.`,
      "one-end": `That is ${high} − ${low}, which leaves out one end. Count fret ${low} and fret ${high} too.`,
      "open-as-zero": `That counts from fret 0. An open string needs no finger, so the hand starts at fret ${low}.`,
      fingers: `That is the number of fingers. Count the frets from ${low} to ${high}, whether they are pressed or not.`,
    }),
  },
  octave: {
    prompt:
      "You may move one finger up 12 frets, which keeps its note. Which move makes the stretch smaller, if any does?",
    none: "None",
    why: (fret: number, before: number, after: number): Reasons => ({
      right: `Moved from fret ${fret} to fret ${fret + 12}, the finger is closer to the others. The stretch falls from ${before} to ${stretch(after)}.`,
      "right-to-stay": `No move helps here. Even the lowest finger would land too far beyond the others, so ${stretch(after)} is best.`,
      overshoots: `On fret ${fret + 12} it is even further from the others. The stretch grows from ${before} to ${stretch(after)}.`,
      "not-lowest": `The lowest finger stays behind, so the stretch grows from ${before} to ${stretch(after)}.`,
      "can-shrink": `One move does beat ${stretch(after)}. Picture the lowest finger on the far side of the others.`,
    }),
  },
  count: {
    prompt: (strings: number, notes: number): string =>
      `Here are ${strings} strings and a chord of ${notes} notes, on frets 0 to 23. In how many ways can you choose one circle on every string?`,
    why: (strings: number, notes: number, sum: string): Reasons => ({
      right: `Each of the ${strings} strings has ${2 * notes} circles, and the choices multiply: ${sum}.`,
      "one-octave": `That chooses only a note for each string. Count the circles on the marked string: each of the ${notes} notes is there twice.`,
      "every-fret":
        "That tries all 24 frets of each string. Only the circles play a chord note, so count those on the marked string.",
      added: `That is the number of circles. Each of the ${2 * notes} on one string goes with each of the ${2 * notes} on the next, so multiply.`,
    }),
  },
  fits: {
    prompt: (notes: string, from: number, to: number): string =>
      `Can you play the chord ${notes} using only frets ${from} to ${to} and open strings? The named circles are the places that you may use.`,
    labels: ["Yes", "No: a string has no circle", "No: a note has no circle", "No, for another reason"],
    why: {
      "does-not-fit": "No choice of circles keeps both rules.",
      "no-silent-string": "Every string has a circle, if you count the open ones.",
      "no-missing-note": "Every chord note has a circle, if you count the open ones.",
      "no-other-fault": "It is simpler than that.",
    } as Reasons,
  },
  reseat: {
    prompt: (stuck: string, free: number): string =>
      `Thick lines are pairs. Every string that can play ${stuck} is taken. Which note can move to the free string, number ${free}, and so make room for ${stuck}?`,
    move: (note: string): string => `Move ${note}`,
    pairs: (pairs: string): string => `Pairs: ${pairs}.`,
    why: (note: string, stuck: string, held: number, free: number): Reasons => ({
      right: `${note} moves to string ${free}, and ${stuck} takes string ${held}. Now every note has a string.`,
      "no-help": `${note} can move, but that frees string ${held}, which cannot play ${stuck}.`,
      "cannot-move": `${stuck} could use string ${held}, but ${note} has no line to the free string.`,
    }),
  },
};

const ko: typeof en = {
  note: {
    prompt: (open, pitch, fret) => `원래 음이 ${pitch}번 ${open}인 줄에서 ${fret}프렛을 누르면 어떤 음이 날까요?`,
    description: "0번 C부터 11번 B까지 열두 음을 시계처럼 놓은 그림.",
    why: (open, from, fret, note, to) => ({
      right: `(${from} + ${fret}) mod 12 = ${to}이므로 ${mark("frets", note)}입니다.`,
      "counted-open": `${fret - 1}칸만 갔습니다. 원래 음은 0프렛이므로 ${open}의 다음 음부터 세어야 합니다.`,
      backwards: `반대 방향으로 ${fret}칸 갔습니다. 프렛이 올라가면 음의 번호가 커지므로 시계 방향으로 가야 합니다.`,
      "from-c": `C에서부터 ${fret}칸 갔습니다. 이 줄의 원래 음인 ${open}에서 출발해야 합니다.`,
    }),
  },
  stretch: {
    prompt: (frets) => `운지 ${frets}의 폭은 얼마일까요?`,
    why: (low, high, value) => ({
      right: `손가락이 ${low}프렛부터 ${high}프렛까지 걸쳐 있으므로 폭은 ${high} − ${low} + 1 = ${stretch(value)}입니다.`,
      "one-end": `${high} − ${low}만 계산하면 한쪽 끝이 빠집니다. ${low}프렛과 ${high}프렛을 둘 다 세어야 합니다.`,
      "open-as-zero": `0프렛부터 센 값입니다. 개방현은 손가락을 쓰지 않으므로 ${low}프렛부터 세어야 합니다.`,
      fingers: `그것은 손가락의 개수입니다. 누르지 않은 칸까지 포함해 ${low}프렛부터 ${high}프렛까지 세어 보세요.`,
    }),
  },
  octave: {
    prompt: "손가락 하나를 12프렛 올릴 수 있습니다. 음은 그대로입니다. 어느 손가락을 올리면 폭이 줄어들까요?",
    none: "없음",
    why: (fret, before, after) => ({
      right: fitted`${fret}프렛의 손가락을 ${fret + 12}프렛으로 옮기면 다른 손가락과 가까워져, 폭이 ${before}에서 ${stretch(after)}로 줄어듭니다.`,
      "right-to-stay": fitted`가장 낮은 손가락을 올려도 다른 손가락을 너무 멀리 지나칩니다. 지금의 폭 ${stretch(after)}이 가장 좁습니다.`,
      overshoots: fitted`${fret + 12}프렛은 다른 손가락에서 오히려 더 멉니다. 폭이 ${before}에서 ${stretch(after)}로 늘어납니다.`,
      "not-lowest": fitted`가장 낮은 손가락이 그대로 남아 있어서 폭이 ${before}에서 ${stretch(after)}로 늘어납니다.`,
      "can-shrink": `폭을 ${stretch(after)}보다 줄일 수 있습니다. 가장 낮은 손가락을 다른 손가락들 너머로 보내면 어떨까요?`,
    }),
  },
  count: {
    prompt: (strings, notes) =>
      `줄이 ${strings}개, 구성음이 ${notes}개일 때의 0~23프렛입니다. 줄마다 동그라미를 하나씩 고르는 방법은 몇 가지일까요?`,
    why: (strings, notes, sum) => ({
      right: `줄 ${strings}개에 동그라미가 ${2 * notes}개씩 있으므로, 모두 곱하면 ${sum}가지입니다.`,
      "one-octave": `줄마다 음만 고른 경우의 수입니다. 표시된 줄을 보면 구성음 ${notes}개가 두 번씩 나옵니다.`,
      "every-fret":
        "줄마다 프렛 24개를 다 해 본 경우의 수입니다. 구성음은 동그라미에서만 나니, 표시된 줄의 동그라미를 세어 보세요.",
      added: `그것은 동그라미의 개수입니다. 한 줄의 선택지 ${2 * notes}개마다 다음 줄의 선택지가 ${2 * notes}개씩 있으므로 곱해야 합니다.`,
    }),
  },
  fits: {
    prompt: (notes, from, to) =>
      fitted`${from}~${to}프렛과 개방현만으로 ${notes}를 잡을 수 있을까요? 음 이름이 적힌 동그라미가 쓸 수 있는 자리입니다.`,
    labels: ["가능", "불가능: 동그라미 없는 줄", "불가능: 동그라미 없는 음", "불가능: 그 밖의 이유"],
    why: {
      "does-not-fit": "어떻게 골라도 두 조건을 함께 만족할 수 없습니다.",
      "no-silent-string": "개방현까지 보면 모든 줄에 동그라미가 있습니다.",
      "no-missing-note": "개방현까지 보면 모든 구성음에 동그라미가 있습니다.",
      "no-other-fault": "그보다 간단합니다.",
    },
  },
  reseat: {
    prompt: (stuck, free) =>
      fitted`굵은 선은 이미 지은 짝입니다. ${stuck}를 낼 수 있는 줄이 모두 찼습니다. 어느 음을 비어 있는 ${free}번 줄로 옮기면 ${stuck}의 자리가 생길까요?`,
    move: (note) => `${note} 옮기기`,
    pairs: (pairs) => `매칭: ${pairs}.`,
    why: (note, stuck, held, free) => ({
      right: fitted`${note}를 ${free}번 줄로 옮기고 ${stuck}에 ${held}번 줄을 배정하면 모든 음에 줄이 생깁니다.`,
      "no-help": fitted`${note}를 옮길 수는 있지만, 그렇게 비운 ${held}번 줄로는 ${stuck}를 낼 수 없습니다.`,
      "cannot-move": fitted`${held}번 줄이 비면 좋겠지만, ${free}번 줄로는 ${note}를 낼 수 없어서 옮기지 못합니다.`,
    }),
  },
};

/** The questions' own words, with those of the walk-through. */
export type QuestionWords = typeof en & { steps: StepWords };

export function questionWords(steps: StepWords, language: Language): QuestionWords {
  return { ...{ en, ko }[language], steps };
}
