// The two methods and the wrong solutions, all really run on the current input.

import { html, type TemplateResult } from "lit-html";
import { keepJob } from "../app/job.js";
import { fieldsOf } from "../core/api.js";
import type { Method } from "../core/generated/all.js";
import type { Job } from "../core/jobs.js";
import type { Answer, Fields, Pitfall, Solution } from "../core/types.js";
import { real } from "../language/numbers.js";
import type { Controller } from "../player/controller/controller.js";
import type { Article, Problem } from "../player/problem.js";
import { button, progress } from "../player/views/parts.js";
import type { Site } from "./page.js";

const METHODS = ["editorial", "fast"] as const;
/** This work waits for a pause in the typing, so that the widget has each key's frame to itself. */
const PAUSE_MS = 200;
/** After a counterexample is loaded, no button acts for this long, so that a double tap cannot skip its result. */
const SETTLE_MS = 900;

const LONGEST_INPUT_SHOWN = 120;

/** The input in a few characters, with a grid's rows on lines of their own. */
function inputText({ id, kind }: Problem, input: Fields | string): string | undefined {
  const text = Object.values(fieldsOf(id, input)).join(", ");
  if (text.length > LONGEST_INPUT_SHOWN) return undefined;
  return kind === "grid" ? text.replaceAll("/", "\n") : text;
}

function answerText(answer: Answer, article: Article): string {
  if (typeof answer === "string") return article.answerNames?.[answer] ?? answer;
  return Number.isFinite(answer) ? rounded(answer, 10) : String(answer).replace("Infinity", "∞");
}

function rounded(value: number, figures: number): string {
  const text = real(value, figures);
  return text === real(value, 15) ? text : `≈ ${text}`;
}

/** How far an answer that passes is from the right one, if the two are written differently. */
function slipOf(answer: Answer, right: Answer): string | undefined {
  if (typeof answer !== "number" || typeof right !== "number" || real(answer, 10) === real(right, 10)) return undefined;
  return real(Math.abs(answer - right), 2);
}

interface Runs {
  methods: Record<Method, Job<Solution>>;
  pitfalls: Job<Pitfall[]>;
  text: string | undefined;
}

export class Comparison {
  #runs: Runs | undefined;
  /** The pitfalls that were last shown, which keep their places while they are run again. */
  #pitfalls: Pitfall[] = [];
  /** The counterexample that was last loaded, and whether that was only a moment ago. */
  #loaded: Fields | undefined;
  #isSettling = false;

  constructor(
    private readonly site: Site,
    private readonly controller: Controller,
    private readonly widget: HTMLElement,
  ) {}

  update(): void {
    const { effects } = this.site;
    const { definition } = this.controller;
    const { id } = definition;
    const { value: input, solution } = this.controller.input.current;
    this.#runs = undefined;
    this.#isSettling = this.#loaded !== undefined && !effects.timer("counterexample", [this.#loaded], SETTLE_MS);
    if (!solution || !effects.timer("typing", [id, input], PAUSE_MS)) return;
    const solve = (method: Method): Job<Solution> => keepJob(effects, method, { id, goal: "Solution", input, method });
    this.#runs = {
      methods: { editorial: solve("editorial"), fast: solve("fast") },
      pitfalls: keepJob(effects, "pitfalls", { id, goal: "Pitfalls", input }),
      text: effects.keep("input text", [id, input], () => inputText(definition, input)),
    };
    this.#pitfalls = this.#runs.pitfalls.value ?? this.#pitfalls;
  }

  view(article: Article): TemplateResult {
    const { words } = this.site;
    const lead = this.controller.input.current.solution ? undefined : html`<p class="small">${words.noInput}</p>`;
    return html`<section>
        <h2>${words.methods}</h2>
        ${lead}
        <div class="cards">${METHODS.map((method) => this.#methodView(article, method))}</div>
      </section>
      ${
        article.pitfall &&
        html`<section>
          <h2>${words.pitfalls}</h2>
          ${lead ?? html`<p>${words.pitfallsLead}</p>`}
          <div class="cards pitfalls">${this.#pitfalls.map((pitfall) => this.#pitfallView(article, pitfall))}</div>
        </section>`
      }`;
  }

  #methodView(article: Article, method: Method): TemplateResult {
    const { controller } = this;
    const { how, work } = article.methods[method];
    const job = this.#runs?.methods[method];
    const most = Math.max(1, ...METHODS.map((method) => this.#runs?.methods[method].value?.work ?? 0));
    const result = job?.value
      ? html`<p class="big">${work(job.value.work)}</p><div class="bar" .style=${`width:${(100 * job.value.work) / most}%`}></div>`
      : job?.error
        ? html`<p>${controller.describe(job.error)}</p>`
        : job && progress(controller.words.working, job.progress);
    return html`<div class="card"><h3>${controller.words[method]}</h3><p>${how}</p><div class="outcome">${result}</div></div>`;
  }

  #pitfallView(article: Article, { mistake, answer, fails, exposedBy, divergence }: Pitfall): TemplateResult {
    const { controller } = this;
    const { words } = this.site;
    const { title, why } = article.pitfall?.(mistake) ?? {};
    const { pitfalls: job, text } = this.#runs ?? {};
    const right = controller.input.current.solution?.answer;
    const slip = fails || answer === null || right === undefined ? undefined : slipOf(answer, right);
    const result =
      !job?.value || right === undefined
        ? job && progress(controller.words.working, job.progress)
        : answer === null
          ? html`<p>${words.notRun}</p>`
          : html`<b class=${fails ? "bad" : "good"}>${fails ? `✗ ${words.fails}` : `✓ ${slip ? words.closeEnough : words.passes}`}</b>
              <dl>
                ${text && html`<div><dt>${words.input}</dt><dd><code>${text}</code></dd></div>`}
                <div><dt>${words.itSays}</dt><dd>${answerText(answer, article)}</dd></div>
                <div><dt>${words.right}</dt><dd>${answerText(right, article)}</dd></div>
              </dl>
              ${slip && html`<p class="small">${words.tolerance(slip)}</p>`}`;
    const showSteps = (): void => {
      if (divergence) controller.explainStep(divergence);
      this.widget.scrollIntoView();
    };
    const expose = (): void => {
      this.#loaded = fieldsOf(controller.definition.id, exposedBy);
      controller.input.setInput(this.#loaded);
    };
    const isLive = !this.#isSettling;
    return html`<div class="card">
      <h3>${title}</h3>
      <p>${why}</p>
      <div class="outcome">${result}</div>
      ${isLive && job?.value && divergence ? button(words.showSteps, showSteps) : button(words.expose, isLive && expose)}
    </div>`;
  }
}
