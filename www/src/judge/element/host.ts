// What <upsolve-judge> does once it is used: attributes and properties in, a page and events out.

import { render, type TemplateResult } from "lit-html";
import { sameKey } from "../../app/effects.js";
import { PAINTS } from "../../draw/theme.js";
import { keepFromHost } from "../../player/element/keys.js";
import { lookAround, watchPage } from "../../player/element/page.js";
import { adoptStyles, THEMES } from "../../player/element/styles.js";
import type { Problem } from "../../player/problem.js";
import controls from "../../player/styles/controls.css?inline";
import type { Attempt, Result } from "../attempt.js";
import { JudgeController, WORDS } from "../controller/controller.js";
import { CODE_LANGUAGES, isCodeLanguage } from "../languages.js";
import type { CodeLanguage } from "../program.js";
import css from "../styles/judge.css?inline";
import { fileTask } from "../tasks/file.js";
import { problemTask } from "../tasks/problem.js";
import type { Task } from "../tasks/task.js";
import type { UpsolveJudge } from "../types.js";
import { keepFocus } from "../views/focus.js";
import { pageView, unknownProblemView } from "../views/page.js";
import { record } from "./record.js";
import { startersIn } from "./starters.js";

/** Only <upsolve-recorder> has an `input`. */
export type Settings = Partial<Pick<UpsolveJudge, "language" | "code"> & { input: string }>;

/** A picture is drawn for the frame's width less its margins, within these bounds. */
const [NARROWEST, WIDEST, MARGINS] = [280, 440, 60];

export class Host {
  protected readonly moreCss: string = "";
  readonly #root: ShadowRoot;
  readonly #frame = document.createElement("div");
  readonly #problems: readonly Problem[];
  #controller: JudgeController | undefined;
  /** The attributes that the controller's task came from. */
  #asked: readonly unknown[] = [];
  #watching: AbortController | undefined;
  #isScheduled = false;
  #announced: Result | undefined;
  #begun: Attempt | undefined;
  /** What was set while there was no problem to set it for. */
  #waiting: Settings = {};

  constructor(
    protected readonly element: HTMLElement,
    root: ShadowRoot,
    problems: readonly Problem[],
  ) {
    this.#problems = problems.filter(({ isJudged }) => isJudged);
    this.#root = root;
    this.#frame.className = "frame";
    this.#frame.part.add("frame");
    root.replaceChildren(this.#frame);
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.#frame.addEventListener(type, (event) => {
        const isTyping = (event.target as HTMLElement).isContentEditable && !event.ctrlKey && !event.metaKey;
        if (isTyping) event.stopPropagation();
        else keepFromHost(event);
      });
    }
  }

  get language(): CodeLanguage | undefined {
    return this.#controller?.language;
  }

  codeIn(language: CodeLanguage): string | undefined {
    return isCodeLanguage(language) ? this.#controller?.codeIn(language) : undefined;
  }

  /** Catches up with the element's attributes, and with whether it is on a page. */
  sync(settings: Settings): void {
    const asked = ["problem", "tests", "saved-as"].map((name) => this.element.getAttribute(name));
    if (!sameKey(asked, this.#asked)) {
      this.#asked = asked;
      this.#stop();
      this.#controller = this.controllerFor(asked, () => this.#schedule());
    }
    this.#readStarters();
    this.#apply({ ...this.#waiting, ...settings });
    if (this.element.isConnected) {
      this.#watching ??= this.#watch();
    } else if (this.#watching) {
      this.#watching.abort();
      this.#watching = undefined;
      this.#stop();
    }
    this.#look();
  }

  async submit(): ReturnType<UpsolveJudge["submit"]> {
    const controller = this.#known();
    const examiner = await controller.load();
    if (controller.tab === "other") controller.openTab(controller.language);
    const result = await controller.submit(examiner).finished;
    if ("report" in result) return result.report;
    throw result.kind === "error" ? result.error : new DOMException("The submission was cancelled.", "AbortError");
  }

  record(fields: unknown): ReturnType<UpsolveJudge["record"]> {
    return record(this.#known(), fields);
  }

  protected controllerFor(asked: (string | null)[], listener: () => void): JudgeController | undefined {
    const task = this.#taskOf(asked);
    return task && new JudgeController(task, listener, this.#problems);
  }

  protected view(controller: JudgeController, root: ShadowRoot): TemplateResult {
    return pageView(controller, root);
  }

  #known(): JudgeController {
    if (this.#controller) return this.#controller;
    throw Object.assign(new Error(this.#unknownProblem(WORDS.en)), { code: "unknown-problem" });
  }

  #stop(): void {
    this.#controller?.attempts.cancel();
    this.#controller?.watching.cancel();
    this.#controller?.watching.player?.setPlaying(false);
  }

  #taskOf([id, tests, savedAs = null]: (string | null)[]): Task | undefined {
    if (typeof tests === "string") return fileTask(tests, savedAs);
    const problem = this.#problems.find((problem) => problem.id === id);
    return problem && problemTask(problem);
  }

  #readStarters(): void {
    this.#controller?.setStarters(startersIn(this.element));
  }

  #apply(settings: Settings): void {
    const controller = this.#controller;
    const { language, code } = settings;
    this.#waiting = controller ? {} : settings;
    if (!controller || (language === undefined && code === undefined)) return;
    if (language !== undefined && !isCodeLanguage(language)) {
      // Only the author can mend this. The code is not taken, since it would replace another language's draft.
      console.warn(`<upsolve-judge>: “${language}” is no language here. They are: ${CODE_LANGUAGES.join(", ")}.`);
      return;
    }
    controller.act(() => {
      controller.openTab(language ?? controller.language);
      if (code !== undefined) controller.replace(String(code ?? ""));
    });
  }

  #watch(): AbortController {
    const watching = new AbortController();
    const { signal } = watching;
    const look = (): void => this.#look();
    adoptStyles(this.#root, THEMES + PAINTS + controls + css + this.moreCss);
    // A change of size inside the observer's own call would be reported as an error.
    const sizes = new ResizeObserver(() => requestAnimationFrame(look));
    sizes.observe(this.#frame);
    // The page may still be arriving, or a script may colour the code later.
    const children = new MutationObserver(() => this.#readStarters());
    children.observe(this.element, { subtree: true, childList: true, characterData: true });
    signal.onabort = () => {
      sizes.disconnect();
      children.disconnect();
    };
    watchPage(look, signal);
    addEventListener("storage", () => this.#controller?.refresh(), { signal });
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", () => this.#controller?.refresh(), { signal });
    return watching;
  }

  #look(): void {
    if (!this.element.isConnected) return;
    const frame = this.#frame;
    const { language, theme } = lookAround(this.element);
    const asked = this.element.getAttribute("theme");
    frame.lang = language;
    frame.dataset.theme = asked === "light" || asked === "dark" ? asked : theme;
    frame.dataset.hide = this.element.getAttribute("hide") ?? "";
    const unit = Number.parseFloat(getComputedStyle(frame).fontSize) / 16;
    const width = Math.max(NARROWEST, Math.min(WIDEST, Math.floor(frame.clientWidth / unit) - MARGINS));
    const controller = this.#controller;
    if (!controller) render(unknownProblemView(this.#unknownProblem(WORDS[language])), frame);
    else if (sameKey([language, width], [controller.surroundings.language, controller.surroundings.width]))
      this.#schedule();
    else controller.setSurroundings({ language, width, fills: this.element.hasAttribute("fill") });
  }

  #unknownProblem({ unknownProblem }: (typeof WORDS)["en"]): string {
    const names = this.#problems.map(({ id }) => id).join(", ");
    return unknownProblem((this.element.getAttribute("problem") ?? "").slice(0, 40), names);
  }

  #schedule(): void {
    if (!this.#isScheduled) queueMicrotask(() => this.#render());
    this.#isScheduled = true;
  }

  #render(): void {
    this.#isScheduled = false;
    const controller = this.#controller;
    if (!controller) return;
    keepFocus(this.#root, () => render(this.view(controller, this.#root), this.#frame));
    if (!controller.attempts.latest) return;
    // The pane may have been scrolled past the verdict, to the replay.
    if (controller.attempts.latest !== this.#begun && controller.watching.isOpen)
      this.#root.querySelector(".pane")?.scrollTo(0, 0);
    this.#begun = controller.attempts.latest;
    const { request, result } = controller.attempts.latest;
    if (!result || result === this.#announced || request.kind === "run" || !("report" in result)) return;
    this.#announced = result;
    this.element.dispatchEvent(
      new CustomEvent("upsolve-verdict", { detail: result.report, bubbles: true, composed: true }),
    );
  }
}
