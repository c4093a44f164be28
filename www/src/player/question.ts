// A question is a figure that asks. Rust makes it and checks the reply, and a problem draws and words it.

import { callCore } from "../core/api.js";
import type { Asked, Feedback } from "../core/generated/all.js";
import type { Fields, ProblemId } from "../core/types.js";
import type { Action, Sketch } from "../draw/sketch.js";
import type { Language } from "../language/language.js";
import type { Figure } from "./figure.js";

export interface Question {
  /** The input that it is about, which is empty if there is none. */
  input: Fields;
  facts: number[];
  /** Each reply's values. */
  replies: number[][];
  /** The reader's reply, and what Rust says of it. */
  chosen: (Feedback & { index: number; values: number[] }) | undefined;
  /** Gives the reply at `index`, for a target in the picture. */
  choose(index: number): Action;
}

export interface QuestionScene {
  /** It may mark its quantities, as may `explanation`. */
  prompt: string;
  /** Equally tall before and after a reply. */
  sketch: Sketch;
  description: string;
  /** A short label for each reply's button. Without them, the replies are targets in the picture. */
  labels?: string[];
  /** Why the chosen reply is right or wrong. "Right" or "Not quite" is put before it. */
  explanation?: string | undefined;
}

export type QuestionKind = (question: Question, width: number) => QuestionScene;

const WORDS = {
  en: {
    title: "Your turn",
    another: "Another one",
    reveal: "Show the answer",
    right: "Right.",
    wrong: "Not quite.",
    shown: "The answer:",
  },
  ko: {
    title: "생각해 보기",
    another: "다른 문제",
    reveal: "정답 보기",
    right: "맞았습니다.",
    wrong: "아닙니다.",
    shown: "정답:",
  },
};

/** A small kind of question often repeats itself, so the next seeds are searched for one that differs. */
const MOST_TRIES = 50;

function figureOf(id: ProblemId, name: string, kind: QuestionKind, words: typeof WORDS.en): Figure {
  const ask = (seed: number, reply?: number): Asked => {
    const asked = callCore(id, (core) => core.ask(id, name, seed, reply));
    if (!asked) throw new Error(`The core has no question “${name}”.`);
    return asked;
  };
  const gistOf = ({ fields, facts }: Asked): string => `${fields} ${facts}`;
  let known: { seed: number; next: number } | undefined;
  const after = (seed: number, asked: Asked): number => {
    if (known?.seed !== seed) {
      const seeds = Array.from({ length: MOST_TRIES }, (_, index) => (seed + 1 + index) % 2 ** 32);
      known = { seed, next: seeds.find((next) => gistOf(ask(next)) !== gistOf(asked)) ?? seed };
    }
    return known.next;
  };
  const choose = (index: number): Action => ({ set: { reply: String(index) } });

  return {
    draw({ attributes, seed }, width) {
      const isShown = attributes.reply === "shown";
      const given = /^\d{1,6}$/.test(attributes.reply ?? "") ? Number(attributes.reply) : undefined;
      const index = isShown ? ask(seed).answer : given;
      const asked = ask(seed, index);
      const { fields, facts, replies, feedback } = asked;
      const chosen = feedback && index !== undefined ? { ...feedback, index, values: replies[index] ?? [] } : undefined;
      const question = { input: Object.fromEntries(fields), facts, replies, chosen, choose };
      const { prompt, sketch, description, labels = [], explanation = "" } = kind(question, width);
      return {
        sketch,
        description,
        why: chosen ? explanation : "",
        controls: labels.map((label, at) => ({ label, action: choose(at), pressed: at === chosen?.index })),
        question: {
          title: words.title,
          prompt,
          verdict: chosen && {
            isRight: chosen.isRight,
            text: words[isShown ? "shown" : chosen.isRight ? "right" : "wrong"],
          },
          reveal: { label: words.reveal, action: chosen?.isRight ? undefined : { set: { reply: "shown" } } },
          another: { label: words.another, action: { set: { seed: String(after(seed, asked)), reply: null } } },
        },
      };
    },
  };
}

/** A problem's kinds of question, by their names in Rust, as figures. */
export function questionFigures(
  id: ProblemId,
  language: Language,
  kinds: Record<string, QuestionKind>,
): Record<string, Figure> {
  return Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [name, figureOf(id, name, kind, WORDS[language])]),
  );
}
