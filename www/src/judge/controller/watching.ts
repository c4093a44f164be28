// The replay on the workbench: the run that is being recorded, and the one that is shown.

import type { Store } from "../../app/store.js";
import type { Language } from "../../language/language.js";
import type { ReplayPlayer } from "../../replay/player.js";
import type { Recording } from "../../replay/recording.js";
import { Attempt } from "../attempt.js";
import type { Trace } from "../editor/trace.js";
import type { Finding } from "../first-wrong.js";
import type { Tab } from "../languages.js";
import type { CodeLanguage } from "../program.js";
import type { Case, Examiner } from "../tasks/task.js";

export interface Watched {
  tab: CodeLanguage;
  /** As the editor held it. */
  code: string;
  /** A ready-made recording has none. */
  test?: Case;
  recording: Recording;
  finding?: Finding | null | undefined;
}

export class Watching {
  /** What draws a replay. It is downloaded when one is first wanted. */
  kit: typeof import("../watch/kit.js") | undefined;
  player: ReplayPlayer | undefined;
  /** The open tab's: a recording that is being made or has failed, and the replay. */
  job: Attempt | undefined;
  shown: Watched | undefined;
  /** What the editor marks. */
  trace: Trace | undefined;
  /** Whether the code has changed since it was recorded. */
  isStale = false;
  language: Language = "en";
  /** The picture's, in sixteenths of the font size. */
  room = { width: 0, height: 0 };

  #job: Attempt | undefined;
  #watched: Watched | undefined;

  constructor(readonly store: Store) {}

  get isOpen(): boolean {
    return Boolean(this.job ?? this.shown);
  }

  get isBusy(): boolean {
    return this.job !== undefined && !this.job.result;
  }

  /** Records `code` on `test`, and then shows it. It ends any recording that is still being made. */
  record(tab: CodeLanguage, code: string, test: Case, examiner: Examiner, findsWrong = false): Attempt {
    const job = new Attempt({ kind: "record", tab, code, test, findsWrong }, examiner, () => this.store.act());
    this.store.act(() => {
      this.#job = job;
    });
    return job;
  }

  /** Shows a recording that is already made and checked. Its lines are marked on its language's tab. */
  open(recording: Recording): void {
    this.store.act(() => {
      this.#job = undefined;
      this.#watched = { tab: recording.language, code: recording.code, recording };
    });
  }

  cancel(): void {
    this.store.act(() => {
      this.#job = undefined;
    });
  }

  close(): void {
    this.store.act(() => {
      this.#job = this.#watched = undefined;
    });
  }

  setRoom(width: number, height: number): void {
    if (width === this.room.width && height === this.room.height) return;
    this.store.act(() => {
      this.room = { width, height };
    });
  }

  /** Call it in each of the store's updates. */
  update(tab: Tab, code: string, language: Language): void {
    const { effects } = this.store;
    this.language = language;
    this.#takeResult();
    const job = this.#job;
    effects.keep(
      "recording",
      [job],
      () => job,
      (dropped) => dropped?.cancel(),
    );
    this.job = job?.request.tab === tab ? job : undefined;
    this.shown = this.#watched?.tab === tab ? this.#watched : undefined;
    this.isStale = this.shown !== undefined && this.shown.code !== code;
    this.trace = undefined;
    if (job ?? this.#watched) this.kit = effects.download("replay", () => import("../watch/kit.js"));
    if (this.kit) this.#updatePlayer(this.kit, code);
  }

  #takeResult(): void {
    const { request, result } = this.#job ?? {};
    if (request?.kind !== "record" || result?.kind !== "recorded") return;
    const { tab, code, test } = request;
    this.#job = undefined;
    this.#watched = { tab, code, test, recording: result.recording, finding: result.finding };
  }

  #updatePlayer(kit: NonNullable<Watching["kit"]>, code: string): void {
    const { store, shown, room, language } = this;
    this.player ??= new kit.ReplayPlayer(store);
    const { player } = this;
    const recording = this.#watched?.recording;
    if (recording !== player.replay?.recording) player.open(recording && new kit.Replay(recording));
    const [width, height] = [Math.max(room.width, 260), Math.max(room.height, 120)];
    player.update({ width, height, language, isWatched: shown !== undefined });
    if (!shown || !player.line) return;
    const { line: current } = player;
    const lineNow = store.effects.keep("lines", [shown.code, code], () => kit.followLines(shown.code, code));
    this.trace = store.effects.keep("trace", [current, lineNow], () => ({
      moment: current,
      line: lineNow(current.line),
      values: current.values,
      blamed: [],
    }));
  }
}
