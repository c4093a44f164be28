// The home page: a game to play at once, and then the problems.

import { html, type TemplateResult } from "lit-html";
import type { Route } from "../app/link.js";
import { play } from "../core/api.js";
import { attempt } from "../core/errors.js";
import { load } from "../core/instance.js";
import type { Fields } from "../core/types.js";
import { loadProgress } from "../judge/saved/progress.js";
import { fieldNames, PARTS } from "../player/controller/settings.js";
import { tagOf } from "../player/element/element.js";
import { mirror } from "../player/element/mirror.js";
import type { Article, Problem } from "../player/problem.js";
import { DEFINITIONS } from "../problems/registry.js";
import type { Page, Site } from "./page.js";
import { roomsOf } from "./rooms.js";

const HARDEST = 3;
/** What the address keeps of the opening game, so that it survives reload and Back. */
const KEPT = ["moves"];

function createFigure(problem: Problem, attributes: Fields): HTMLElement {
  const figure = document.createElement(tagOf(problem.id));
  mirror(figure, problem, attributes);
  return figure;
}

/** Whether the opening game can be played to `moves`. Those of a damaged link cannot. */
function isPlayable(problem: Problem, moves: string): boolean {
  const fields = fieldNames(problem).map((name) => [name, problem.opener?.[name] ?? problem.examples[0][name]]);
  return attempt(() => play(problem.id, Object.fromEntries(fields), { moves })).value !== undefined;
}

interface Poster {
  problem: Problem;
  article: Article;
  picture: HTMLElement;
  /** For the problem that opens the page. */
  game: HTMLElement | undefined;
}

export class Home implements Page {
  readonly #posters = new Map<Problem, Poster>();

  /** The game that the address holds. */
  #game: Fields = {};
  /** The problems that the judge has accepted a solution to. */
  #accepted = new Set<Problem>();

  /** The picture on the card for "Your code". */
  #still: string | undefined;

  constructor(private readonly site: Site) {}

  get title(): string {
    return `Upsolve: ${this.site.words.tagline}`;
  }

  show({ attributes }: Route): void {
    this.#game = Object.fromEntries(Object.entries(attributes).filter(([name]) => KEPT.includes(name)));
    this.#posters.clear();
    // One module serves all the pictures, which show any failure.
    load("all").catch(() => {});
    this.#accepted = new Set(DEFINITIONS.filter(({ id }) => loadProgress(id).isAccepted));
  }

  update(): void {
    // The card does without its picture if that cannot be had.
    const still = () => import("../judge/recorder/examples/lcs.in?still").catch(() => undefined);
    this.#still = this.site.effects.download("still", still)?.default;
    for (const problem of DEFINITIONS) {
      const article = this.site.article(problem);
      if (!article) continue;
      const figures = this.#posters.get(problem) ?? {
        picture: Object.assign(createFigure(problem, { ...problem.poster, hide: PARTS.join(" ") }), {
          inert: true,
        }),
        game: problem.opener && this.#createGame(problem),
      };
      this.#posters.set(problem, { ...figures, problem, article });
    }
  }

  view(): TemplateResult {
    const { words } = this.site;
    // The easiest comes first, and all come together, so that none jumps.
    const posters =
      this.#posters.size < DEFINITIONS.length ? [] : DEFINITIONS.flatMap((problem) => this.#posters.get(problem) ?? []);
    posters.sort((one, other) => one.problem.difficulty - other.problem.difficulty);
    const opener = posters.find(({ game }) => game);
    return html`<div class="hero">
        <div>
          <h1>${words.tagline}</h1>
          <p class="lead">${words.lead}</p>
        </div>
        ${opener && this.#openerView(opener)}
      </div>
      <ul class="posters">${posters.map((poster, index) => this.#posterView(poster, index === 0 && !this.#accepted.has(poster.problem)))}</ul>
      ${posters.length > 0 ? this.#recorderView() : ""}
      ${
        ONE_FILE || posters.length === 0
          ? ""
          : html`<p class="toolbar elsewhere">
              <a class="button" href="post.html">${words.post}</a>
              <a class="button" href="upsolve.html" download>${words.offline}</a>
            </p>`
      }`;
  }

  #createGame(problem: Problem): HTMLElement {
    const game = createFigure(problem, { ...problem.opener, ...this.#game });
    game.addEventListener("upsolve-change", () => {
      const kept = KEPT.flatMap((name) => (game.hasAttribute(name) ? [[name, game.getAttribute(name)]] : []));
      if (game.isConnected) this.site.record("", Object.fromEntries(kept), "never");
    });
    const mend = (): void => {
      const moves = game.getAttribute("moves");
      if (moves && !isPlayable(problem, moves)) game.removeAttribute("moves");
    };
    load("all").then(mend, () => {});
    return game;
  }

  #openerView({ problem, article, game }: Poster): TemplateResult {
    const { words } = this.site;
    return html`<div class="opener">
      <h2>${words.canYouWin}</h2>
      <p>${article.openerRules}</p>
      ${game}
      <a href=${this.site.roomLink(problem.id, "lesson")}>${words.seeWhy}</a>
    </div>`;
  }

  #recorderView(): TemplateResult {
    const { words, recordLink } = this.site;
    return html`<section class="yours">
      <a class="still" href=${recordLink} tabindex="-1" aria-hidden="true" .innerHTML=${this.#still ?? ""}></a>
      <div>
        <h2>${words.watchYours}</h2>
        <p>${words.watchLead}</p>
        <p class="facts">${words.watchMore}</p>
        <a class="button primary" href=${recordLink}>${words.tryYours}</a>
      </div>
    </section>`;
  }

  #posterView({ problem, article, picture }: Poster, isStart: boolean): TemplateResult {
    const { site } = this;
    const { words } = site;
    const { difficulty } = problem;
    return html`<li>
      <a class="poster" href=${site.roomLink(problem.id, "playground")} tabindex="-1" aria-hidden="true">${picture}</a>
      <h2><a href=${site.roomLink(problem.id, "playground")}>${problem.title}</a>${this.#accepted.has(problem) ? html` <span class="solved">✓ ${words.solved}</span>` : ""}</h2>
      <p>${article.tagline}</p>
      <p class="facts">
        <span aria-hidden="true">${"●".repeat(difficulty).padEnd(HARDEST, "○")}</span> ${words.difficulties[difficulty - 1]} · ${article.topic}
        ${isStart ? html` · <b>${words.startHere}</b>` : ""}
      </p>
      <p class="toolbar">
        ${roomsOf(problem).map((room) => html`<a class="button ${isStart && room === "lesson" ? "primary" : ""}" href=${site.roomLink(problem.id, room)}>${words.rooms[room]}</a>`)}
      </p>
    </li>`;
  }
}
