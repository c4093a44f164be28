// A question is a figure that asks. Rust makes it and judges every reply, and a problem draws and words it.

import { callCore } from "../core/api.js";
import type { Problems, Question } from "../core/generated/all.js";
import type { ProblemId } from "../core/types.js";
import type { Action, Sketch } from "../draw/sketch.js";
import type { Language } from "../language/language.js";
import type { Figure } from "./figure.js";

/** A question as the reader has left it. */
interface Attempt<Facts, Value, Reason> {
  facts: Facts;
  replies: Value[];
  /** The reader's reply, and what Rust says of it. */
  chosen: { index: number; value: Value; isRight: boolean; reason: Reason | "right" } | undefined;
  /** Gives the reply at `index`, for a target in the picture. */
  choose(index: number): Action;
}

type AttemptAt<Q> = Q extends Question<infer Facts, infer Value, infer Reason> ? Attempt<Facts, Value, Reason> : never;

/** Each of a problem's kinds of question, by its name in Rust. */
export type Attempts<Id extends ProblemId> = Problems[Id] extends { question: infer Any extends { name: string } }
  ? { [Q in Any as Q["name"]]: AttemptAt<Q> }
  : never;

/** What is said of a right reply, and for each reason that Rust can give. */
export type Reasons<Reason extends string> = Record<Reason | "right", string>;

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

export type QuestionKind<Id extends ProblemId, Name extends keyof Attempts<Id>> = (
  attempt: Attempts<Id>[Name],
  width: number,
) => QuestionScene;

type AnyKind = (attempt: Attempt<unknown, unknown, unknown>, width: number) => QuestionScene;
type AnyQuestion = Question<unknown, unknown, unknown>;

const WORDS = {
  en: {
    title: "Your turn",
    another: "Another one",
    reveal: "Show the answer",
    right: "Right.",
    wrong: "Not quite.",
    shown: "The answer:",
    press: "Press your answer in the picture.",
  },
  ko: {
    title: "생각해 보기",
    another: "다른 문제",
    reveal: "정답 보기",
    right: "맞았습니다.",
    wrong: "아닙니다.",
    shown: "정답:",
    press: "그림에서 답을 누르세요.",
  },
};

/** A small kind of question often repeats itself, so the next seeds are searched for one that differs. */
const MOST_TRIES = 50;

function figureOf(id: ProblemId, name: string, kind: AnyKind, words: typeof WORDS.en): Figure {
  const ask = (seed: number): AnyQuestion => {
    const asked: AnyQuestion | null = callCore(id, (core) => core.ask(id, name, seed));
    if (!asked) throw new Error(`The core has no question “${name}”.`);
    return asked;
  };
  const gistOf = ({ facts }: AnyQuestion): string => JSON.stringify(facts);
  let known: { seed: number; next: number } | undefined;
  const after = (seed: number, asked: AnyQuestion): number => {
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
      const given = /^\d{1,6}$/.test(attributes.reply ?? "") ? Number(attributes.reply) : -1;
      const asked = ask(seed);
      const index = isShown ? asked.replies.findIndex(({ reason }) => reason === null) : given;
      const reply = asked.replies[index];
      const chosen = reply && {
        index,
        value: reply.value,
        isRight: reply.reason === null,
        reason: reply.reason ?? "right",
      };
      const attempt = { facts: asked.facts, replies: asked.replies.map(({ value }) => value), chosen, choose };
      const { prompt, sketch, description, labels = [], explanation = "" } = kind(attempt, width);
      return {
        sketch,
        description,
        why: chosen ? explanation : "",
        hint: labels.length === 0 ? words.press : undefined,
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
export function questionFigures<Id extends ProblemId>(
  id: Id,
  language: Language,
  kinds: { [Name in keyof Attempts<Id>]: QuestionKind<Id, Name> },
): Record<string, Figure> {
  // The core answers each name with a question of that kind.
  const named = Object.entries(kinds) as [string, AnyKind][];
  return Object.fromEntries(named.map(([name, kind]) => [name, figureOf(id, name, kind, WORDS[language])]));
}
