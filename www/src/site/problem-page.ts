// A problem's page: its statement, its widget and the article around them.

import { html, render, type TemplateResult } from "lit-html";
import type { Route } from "../app/link.js";
import { Stored } from "../app/records.js";
import type { Controller } from "../player/controller/controller.js";
import type { Snapshot } from "../player/controller/history.js";
import { attributeNames, fieldNames, newSeed } from "../player/controller/settings.js";
import type { Changes } from "../player/controller/store.js";
import { createWidget } from "../player/element/element.js";
import { mirror } from "../player/element/mirror.js";
import type { Article, Problem } from "../player/problem.js";
import { originalStatement } from "../player/source.js";
import { button } from "../player/views/parts.js";
import { Comparison } from "./comparison.js";
import type { Undo } from "./history.js";
import type { Page, Site } from "./page.js";
import { Presenter } from "./presenter.js";

/** A change to one of these is a move to another place, which Back returns from. */
const PLACES = ["view", "method", "steps", "hide", "seed", "position"];

/** Each problem's Undo outlasts a reload, Back and a visit to another page. */
const histories = new Stored<Record<string, Snapshot>>("sessionStorage", "upsolve.undo", (all) => ({ ...all }));

function undoFor(changes: Changes, problem: Problem): Undo {
  const has = (names: string[]): boolean => names.some((name) => name in changes);
  const dropsGame = changes.moves === null && !changes.redo;
  return dropsGame || has(PLACES) ? "always" : has(fieldNames(problem)) ? "edit" : "never";
}

export class ProblemPage implements Page {
  readonly room = "playground";
  readonly #widget: HTMLElement;
  readonly #controller: Controller;
  readonly #comparison: Comparison;
  readonly #presenter: Presenter;
  readonly #listening = new AbortController();
  /** The link that was opened, until the reader changes something. */
  #route: Route | undefined;
  #article: Article | undefined;

  constructor(
    private readonly site: Site,
    readonly problem: Problem,
  ) {
    const { element, controller } = createWidget(problem.id);
    [this.#widget, this.#controller] = [element, controller];
    this.#comparison = new Comparison(site, controller, element);
    this.#presenter = new Presenter(site, element, controller);
    element.className = "playground";
    element.toggleAttribute("expanded", true);
    const { signal } = this.#listening;
    element.addEventListener("upsolve-change", ({ detail }) => this.#record(detail), { signal });
    addEventListener("pagehide", () => this.#keepHistory(), { signal });
    for (const type of ["upsolve-result", "upsolve-error", "upsolve-step"]) {
      element.addEventListener(type, () => site.act(), { signal });
    }
  }

  get title(): string {
    return `${this.problem.title} · Upsolve`;
  }

  show(route: Route): void {
    this.#route = route;
    // The site sets its own language and theme, and the widget follows them.
    const { lang: _lang, theme: _theme, figure: _figure, question: _question, ...attributes } = route.attributes;
    document.querySelector("dialog")?.close();
    this.#keepHistory();
    mirror(this.#widget, this.problem, attributes.seed === "new" ? { ...attributes, seed: newSeed() } : attributes);
    const earlier = histories.load()[this.problem.id];
    if (earlier) this.#controller.history.resume(earlier);
  }

  leave(): void {
    // A field that is removed while it has the focus still reports a change.
    this.#listening.abort();
    this.#keepHistory();
    this.#presenter.stop();
  }

  update(): void {
    // The old language stays until the new one has arrived.
    this.#article = this.site.article(this.problem) ?? this.#article;
    this.#comparison.update();
  }

  showStatement(): void {
    document.querySelector("dialog")?.showModal();
  }

  present(): void {
    this.#presenter.present(true);
  }

  view(): TemplateResult {
    const fault = this.#linkFault();
    return html`${fault && html`<p role="alert">${fault}</p>`} ${this.#excerptView()} ${this.#widget} ${this.#presenter.view()}
      ${this.#article && this.#articleView(this.#article)}`;
  }

  #articleView(article: Article): TemplateResult {
    const { words } = this.site;
    const { source } = this.problem;
    const paragraphs = (texts: readonly string[]): TemplateResult[] => texts.map((text) => html`<p>${text}</p>`);
    const question = html`<div slot="question" class="question"><p>${article.tagline}</p>${button(words.readStatement, () => this.showStatement())}</div>`;
    // The widget is kept between renders, so its children are rendered by themselves.
    render(question, this.#widget);
    const close = ({ target }: Event): void => (target as Element).closest("dialog")?.close();
    return html`<dialog aria-labelledby="statement" @click=${(event: Event) => event.target === event.currentTarget && close(event)}>
        <div class="toolbar"><h2 id="statement">${this.problem.title}</h2><button type="button" class="push" @click=${close}>${words.close}</button></div>
        ${paragraphs(article.statement)}
        ${source && html`<p><a href=${originalStatement(source.number)} rel="noreferrer">${words.source(source.round)}</a></p>`}
      </dialog>
      ${this.#comparison.view(article)}`;
  }

  #record(changes: Changes): void {
    const { attributes } = this.#controller;
    const kept = attributeNames(this.problem).flatMap((name) => (name in attributes ? [[name, attributes[name]]] : []));
    this.#route = undefined;
    this.site.record(this.problem.id, Object.fromEntries(kept), undoFor(changes, this.problem));
  }

  #keepHistory(): void {
    const { snapshot } = this.#controller.history;
    if (snapshot.states.length > 1) histories.save({ ...histories.load(), [this.problem.id]: snapshot });
  }

  #linkFault(): string | undefined {
    const { words } = this.site;
    if (!this.#route) return undefined;
    if (this.#route.damaged) return words.damaged;
    // Blogs and chat apps add parameters of their own.
    const unknown = Object.keys(this.#route.attributes).filter(
      (name) => !attributeNames(this.problem).includes(name) && !/^(utm_|fbclid)/.test(name),
    );
    return unknown.length > 0 ? words.unknownParts(unknown.join(", ").slice(0, 60)) : undefined;
  }

  /** A link may keep to some steps, or hide parts of the widget. The page says so, and offers the whole. */
  #excerptView(): TemplateResult | undefined {
    const { words } = this.site;
    const controller = this.#controller;
    const { first = 0, last = 0, outline } = controller.walkthrough.timeline ?? {};
    const steps = outline && last - first + 1 < outline.length && words.someSteps(first + 1, last + 1, outline.length);
    const text = steps || (controller.attributes.hide && words.someParts);
    return text
      ? html`<p class="excerpt">${text} ${button(words.showWhole, () => controller.showWhole())}</p>`
      : undefined;
  }
}
