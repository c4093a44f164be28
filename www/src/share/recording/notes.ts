// What an author has chosen and written for a recording. It is kept under the run's code and input.

import { checksumOf } from "../../app/hash.js";
import { loadRecord, type Saved, saveRecord } from "../../app/records.js";
import { LANGUAGES } from "../../language/language.js";
import type { AuthorsPart, Recording } from "../../replay/recording.js";
import { type CommonChoices, type Ends, endsOf, oneOf, WHOLE } from "../choices.js";

export const KINDS = ["element", "iframe", "picture"] as const;
/** What `hide` can name on a replay. */
export const PARTS = ["modes", "code", "controls", "narration"] as const;

export interface Sentence {
  step: number;
  text: string;
  /** Stands for all that the run did up to that step. The same code and input may run differently next time. */
  mark: string;
}

export interface Notes extends CommonChoices {
  kind: (typeof KINDS)[number];
  /** Without it, the replay chooses. */
  show: string[] | undefined;
  ends: Ends;
  axes: NonNullable<AuthorsPart["axes"]>;
  sentences: Sentence[];
  /** Where the author will put the recording's file, and the iframe's. */
  places: { element: string; iframe: string };
}

/** This record lists the latest runs that have sentences, and each run's own key starts with it. */
const KEY = "upsolve.share.recording";
const MOST_RECENT = 5;

const isText = (value: unknown): value is string => typeof value === "string";
const textOf = (value: unknown): string => (isText(value) ? value : "");
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const recordsOf = (value: unknown): Saved[] => listOf(value).map(Object);

function sentencesOf(value: unknown): Sentence[] {
  return recordsOf(value).flatMap(({ step, text, mark }) =>
    Number.isSafeInteger(step) && isText(text) && isText(mark) ? { step: Number(step), text, mark } : [],
  );
}

export class Notebook {
  /** Names the language, the code and the input. */
  readonly id: string;
  /** The hash of the run up to each step, as far as any has been asked for. */
  readonly #hashes: number[] = [];

  constructor(private readonly recording: Recording) {
    const { language, code, input } = recording;
    this.id = checksumOf(JSON.stringify([language, code, input]))
      .toString(36)
      .padStart(7, "0");
  }

  /** Lines are left out, so that a new comment changes no mark. */
  markAt(step: number): string | undefined {
    const [hashes, { steps }] = [this.#hashes, this.recording];
    while (hashes.length <= Math.min(step, steps.length - 1)) {
      hashes.push(checksumOf(JSON.stringify({ ...steps[hashes.length], line: 0 }), hashes.at(-1)));
    }
    return hashes[step]?.toString(36);
  }

  /** Whether this run is the one that `sentence` was written about, up to its step. */
  fits({ step, mark }: Sentence): boolean {
    return this.markAt(step) === mark;
  }

  load(): Notes {
    const record = loadRecord(`${KEY}.${this.id}`);
    const saved = record.version ? record : this.#given();
    const places: Saved = Object(saved.places);
    return {
      kind: oneOf(KINDS, saved.kind) ?? "element",
      show: Array.isArray(saved.show) ? saved.show.filter(isText) : undefined,
      ends: endsOf(saved.ends),
      axes: recordsOf(saved.axes).map(({ table, labels }) => ({
        table: textOf(table),
        labels: listOf(labels).map(textOf),
      })),
      sentences: sentencesOf(saved.sentences),
      caption: textOf(saved.caption),
      loop: saved.loop === true,
      theme: oneOf(["light", "dark"] as const, saved.theme) ?? "auto",
      language: oneOf(LANGUAGES, saved.language),
      hidden: PARTS.filter((part) => listOf(saved.hidden).includes(part)),
      hasStill: saved.hasStill !== false,
      format: "png",
      places: { element: textOf(places.element), iframe: textOf(places.iframe) },
    };
  }

  save(notes: Notes): void {
    saveRecord(`${KEY}.${this.id}`, notes);
    if (notes.sentences.length > 0) saveRecord(KEY, { recent: [this.id, ...this.#others()].slice(0, MOST_RECENT) });
  }

  /** What was lately written for other code or another input. */
  sentencesElsewhere(): Sentence[] {
    return this.#others().flatMap((id) => sentencesOf(loadRecord(`${KEY}.${id}`).sentences));
  }

  #others(): string[] {
    return listOf(loadRecord(KEY).recent)
      .filter(isText)
      .filter((id) => id !== this.id);
  }

  /** What the recording itself has from its author. */
  #given(): Saved {
    const { show, axes, steps: [first, last] = [WHOLE.first, WHOLE.last], sentences } = this.recording.author ?? {};
    const marked = sentences?.map((sentence) => ({ ...sentence, mark: this.markAt(sentence.step) }));
    return { show, axes, ends: { first, last }, sentences: marked };
  }
}
