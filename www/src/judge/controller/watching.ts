// The replay on the workbench: the run that is being recorded, the one that is shown, and its first wrong state.

import type { Store } from "../../app/store.js";
import type { Language } from "../../language/language.js";
import type { ReplayPlayer } from "../../replay/player.js";
import type { Recording } from "../../replay/recording.js";
import { Publisher } from "../../share/recording/publisher.js";
import { Attempt } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import type { Trace } from "../editor/trace.js";
import type { Finding } from "../first-wrong.js";
import type { Tab } from "../languages.js";
import type { CodeLanguage } from "../program.js";
import { type Bookmark, loadBookmark, type Place, saveBookmark } from "../saved/replay.js";
import { type Case, type Examiner, isSameInput } from "../tasks/task.js";
import type { Blame } from "../watch/blame-view.js";
import { explanationOf, isWrong } from "./blaming.js";

type Kit = typeof import("../watch/kit.js");

export interface Watched {
  tab: CodeLanguage;
  /** As the editor held it. */
  code: string;
  /** A ready-made recording has none. */
  test?: Case;
  recording: Recording;
  /** A script may have had it found, but it shows only once the reader asks. */
  finding?: Finding | null | undefined;
  isBlaming?: boolean | undefined;
  /** Whether the reader chose the finding's meaning. */
  isPicked?: boolean;
  /** The meaning in the menus, which the reader has not picked yet. */
  considered?: number;
  /** Whether other code has been accepted since. */
  isMended?: boolean;
  /** Where it opens, if not at its start. */
  step?: number;
}

export class Watching {
  /** What draws a replay. It is downloaded when one is first wanted. */
  kit: Kit | undefined;
  player: ReplayPlayer | undefined;
  readonly publisher: Publisher;
  /** The open tab's: a recording that is being made or has failed, and the replay. */
  job: Attempt | undefined;
  shown: Watched | undefined;
  /** A ready-made recording, which shows while the open tab has none of its own. */
  standby: Watched | undefined;
  /** What the editor marks. */
  trace: Trace | undefined;
  blame: Blame | undefined;
  /** Whether the code has changed since it was recorded. */
  isStale = false;
  /** Whether the code has changed, and been accepted. What was wrong with it is then no longer shown. */
  isMended = false;
  /** Whether the run finished with an answer that is not the expected one. */
  isWrong = false;
  /** The replay that was open before a reload. */
  bookmark: Bookmark | undefined;
  /** The picture's, in sixteenths of the font size. */
  room = { width: 0, height: 0 };

  #job: Attempt | undefined;
  #watched: Watched | undefined;
  /** Where the job's replay opens. */
  #place: Place | undefined;
  /** How often a step has been asked for by name. Each brings its line into sight, even if it is the current one. */
  #visits = 0;
  /** How often the first wrong state has been asked for. */
  #asks = 0;

  /** `key` names the bookmark in storage. Without it, none is kept. */
  constructor(
    readonly store: Store,
    private readonly key?: string,
  ) {
    this.bookmark = key ? loadBookmark(key) : undefined;
    this.publisher = new Publisher(store);
  }

  get isOpen(): boolean {
    return Boolean(this.job ?? this.shown);
  }

  get isBusy(): boolean {
    return this.job !== undefined && !this.job.result;
  }

  /** The input that is being recorded, or else the replay's. */
  get test(): Case | undefined {
    const request = this.job?.request;
    return request?.kind === "record" ? request.test : this.shown?.test;
  }

  /** Records `code` on `test`, and then shows it. On the same input as before, the reader keeps their place. */
  record(tab: CodeLanguage, code: string, test: Case, examiner: Examiner, findsWrong = false): Attempt {
    const before = this.#bookmarkNow() ?? this.bookmark;
    const place = before?.tab === tab && isSameInput(before, test) ? before : undefined;
    return this.#start({ tab, code, test, findsWrong: findsWrong || place?.isBlaming === true }, examiner, place);
  }

  /** Goes to the replay's first wrong state, which may have to be found first. */
  showWrong(examiner: Examiner): void {
    const { shown } = this;
    if (!shown?.test || this.isBusy) return;
    const { tab, code, test, recording, finding } = shown;
    this.#asks += Number(Boolean(finding));
    if (finding) this.#change({ isBlaming: true });
    else this.#start({ tab, code, test, findsWrong: true, made: recording }, examiner, { step: 0, isBlaming: true });
  }

  /** Takes the reader's word for what their indices mean. */
  pickMeaning(place: number): void {
    this.#change({ finding: this.shown?.finding?.pick(place), isPicked: true });
  }

  considerMeaning(considered: number): void {
    this.#change({ considered });
  }

  /** Call it before `update`, once for each Accepted. */
  noteAccepted({ tab, code }: Attempt["request"]): void {
    if (this.#watched?.tab === tab && this.#watched.code !== code) this.#watched = { ...this.#watched, isMended: true };
  }

  goToStep(step: number): void {
    this.store.act(() => {
      this.#visits += 1;
      this.player?.goToStep(step);
    });
  }

  cancel(): void {
    this.store.act(() => {
      this.#job = undefined;
    });
  }

  close(): void {
    this.store.act(() => {
      this.#job = this.#watched = this.bookmark = undefined;
      if (this.key) saveBookmark(this.key, undefined);
    });
  }

  setRoom(width: number, height: number): void {
    if (width === this.room.width && height === this.room.height) return;
    this.store.act(() => {
      this.room = { width, height };
    });
  }

  /** Call it in each of the store's updates. Only what is said of wrong values needs `content`. */
  update(tab: Tab, code: string, language: Language, content?: JudgeContent): void {
    const { effects } = this.store;
    this.#takeResult();
    const job = this.#job;
    effects.keep(
      "recording",
      [job],
      () => job,
      (dropped) => dropped?.cancel(),
    );
    this.job = job?.request.tab === tab ? job : undefined;
    this.shown = this.#watched?.tab === tab ? this.#watched : this.standby;
    this.isStale = this.shown !== undefined && this.shown.code !== code;
    this.isMended = this.isStale && this.shown?.isMended === true;
    this.isWrong = effects.keep("grade", [this.shown?.recording, content?.examiner], () =>
      isWrong(this.shown, content),
    );
    this.trace = this.blame = undefined;
    if (job ?? this.#watched ?? this.shown) this.kit = effects.download("replay", () => import("../watch/kit.js"));
    if (!this.kit) return;
    this.#updatePlayer(this.kit, language);
    this.publisher.update(this.shown && this.player, language, this.isStale);
    this.#updateMarks(this.kit, code, content);
    const { key } = this;
    const now = this.#bookmarkNow();
    if (key && now) effects.keep("bookmark", [this.#watched, now.step], () => saveBookmark(key, now));
  }

  #start(request: Omit<Attempt["request"] & { kind: "record" }, "kind">, examiner: Examiner, place?: Place): Attempt {
    const job = new Attempt({ kind: "record", ...request }, examiner, () => this.store.act());
    this.store.act(() => {
      [this.#job, this.#place] = [job, place];
    });
    return job;
  }

  #change(changes: Partial<Watched>): void {
    this.store.act(() => {
      this.#watched &&= { ...this.#watched, ...changes };
    });
  }

  #bookmarkNow(): Bookmark | undefined {
    const { tab, test, recording, isBlaming = false } = this.#watched ?? {};
    const step = this.player?.replay?.recording === recording ? (this.player?.step ?? 0) : 0;
    return tab && test && { tab, input: test.input, step, isBlaming };
  }

  #takeResult(): void {
    const { request, result } = this.#job ?? {};
    if (request?.kind !== "record" || result?.kind !== "recorded") return;
    const { tab, code, test } = request;
    const { recording, finding } = result;
    this.#job = this.bookmark = undefined;
    this.#watched = { tab, code, test, recording, finding, isBlaming: this.#place?.isBlaming };
  }

  #updatePlayer(kit: Kit, language: Language): void {
    const { store, room } = this;
    this.player ??= new kit.ReplayPlayer(store);
    const { player } = this;
    const watched = this.shown ?? this.#watched;
    const recording = watched?.recording;
    if (recording !== player.replay?.recording) {
      // A run that did not finish opens where it stopped, which is where the reason is.
      const isWhole = recording?.ending.kind === "finished" && !recording.isCut;
      const step = watched?.step ?? (isWhole ? this.#place?.step : Infinity);
      player.open(recording && new kit.Replay(recording), { step });
    }
    const finding = watched?.isBlaming && !this.isMended ? watched.finding : undefined;
    store.effects.keep("marks", [recording, finding, this.#asks], () => {
      player.setMarks(finding ? kit.marksOf(finding) : []);
      if (finding?.wrong) this.goToStep(finding.wrong.step);
    });
    const [width, height] = [Math.max(room.width, 260), Math.max(room.height, 120)];
    player.update({ width, height, language, isWatched: this.shown !== undefined });
  }

  #updateMarks(kit: Kit, code: string, content: JudgeContent | undefined): void {
    const { shown, player } = this;
    const { effects } = this.store;
    const { line: current, replay } = player ?? {};
    if (!shown || !player || !current || !replay) return;
    const { test, recording, isPicked = false, considered = shown.finding?.meaning ?? 0 } = shown;
    const finding = shown.isBlaming && !this.isMended ? shown.finding : undefined;
    const lineNow = effects.keep("lines", [shown.code, code], () => kit.followLines(shown.code, code));
    const moment = effects.keep("moment", [current, this.#visits], () => ({}));
    const suspects = effects.keep("suspects", [replay, finding], () => kit.suspectsOf(replay, finding?.wrong));
    const follow = (lines: number[]): number[] => lines.flatMap((line) => lineNow(line) ?? []);
    this.trace = effects.keep("trace", [moment, lineNow, suspects], () => ({
      moment,
      line: lineNow(current.line),
      values: current.values,
      blamed: follow(suspects.all),
      likely: follow(suspects.likely),
      isStale: this.isStale,
    }));
    const explanation = finding && test && content && explanationOf(effects, content, finding, test, recording);
    if (!finding || !explanation) return;
    const actions = {
      goToStep: this.goToStep.bind(this),
      pick: this.pickMeaning.bind(this),
      consider: this.considerMeaning.bind(this),
    };
    this.blame = {
      ...explanation,
      ...actions,
      finding,
      isPicked,
      considered,
      suspects,
      replay,
      lineNow,
      language: player.stage.language,
    };
  }
}
