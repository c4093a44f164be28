// A lesson at a projector. Its paragraphs are for the teacher to say, and each other block has a screen to itself.

import { controllerOf } from "../../player/element/element.js";
import { distanceFromEye, LESSON_BLOCKS, LESSON_LANDMARKS, type Place, placeOn } from "../place.js";
import type { ScrollKeeper } from "../scroll.js";
import { onLeavingWholeScreen, useWholeScreen } from "../whole-screen.js";
import type { SiteWords } from "../words.js";
import { figureIn, SlideView, type Way } from "./slide-view.js";

const WAYS: Record<string, Way> = { PageDown: 1, ArrowRight: 1, " ": 1, PageUp: -1, ArrowLeft: -1 };

interface Host {
  words: SiteWords;
  scroll: ScrollKeeper;
  /** Puts the slide's number in the address, or takes it out. */
  record(slide: number | undefined): void;
}

/** Takes a figure one step, or shows or hides a question's answer. Returns false if there is no more to do that way. */
function stepWithin(block: Element, way: Way): boolean {
  const figure = figureIn(block);
  const controller = figure && controllerOf(figure);
  if (!controller) return false;
  const { walkthrough, settings, attributes } = controller;
  const { timeline, step, scene } = walkthrough;
  if (scene?.question) {
    const action = way > 0 ? scene.question.reveal.action : attributes.reply === "shown" && { set: { reply: null } };
    if (action) controller.perform(action);
    return Boolean(action);
  }
  const next = settings.steps && timeline ? timeline[way > 0 ? "after" : "before"](step) : step;
  if (next !== step) walkthrough.goToStep(next);
  return next !== step;
}

/** A figure opens at the end that it is reached from, and a question without the answer that the last class saw. */
function rewind(block: Element, way: Way): void {
  const figure = figureIn(block);
  const controller = figure && controllerOf(figure);
  if (controller?.settings.steps) controller.set({ step: way > 0 ? "0" : "last" });
  if (way > 0 && controller?.attributes.reply === "shown") controller.set({ reply: null });
}

export class Slides {
  readonly #blocks = [...document.querySelectorAll<HTMLElement>(LESSON_BLOCKS)];
  readonly #view = new SlideView(this);
  #shown: { index: number; block: HTMLElement } | undefined;

  constructor(
    private readonly host: Host,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.#hear(event), { signal, capture: true });
    addEventListener("beforeprint", () => this.leave(), { signal });
    onLeavingWholeScreen(() => this.leave(), signal);
    signal.addEventListener("abort", () => this.follow(undefined));
  }

  /** Counted from 1. Nothing unless the lesson is being presented. */
  get number(): number | undefined {
    return this.#shown && this.#shown.index + 1;
  }

  /** Where the slide is in the text. */
  get place(): Place | undefined {
    if (!this.#shown) return undefined;
    return placeOn([...document.querySelectorAll(LESSON_LANDMARKS)], this.#shown.block);
  }

  /** Begins with what is being read. */
  start(): void {
    const distances = this.#blocks.map(distanceFromEye);
    this.#goTo(scrollY === 0 ? 0 : distances.indexOf(Math.min(...distances)));
  }

  /** Shows the slide that an address names, or none. */
  follow(number: string | undefined): void {
    if (Number(number) >= 1) this.#show(Math.min(Math.floor(Number(number)), this.#blocks.length) - 1);
    else if (this.#shown) {
      this.#view.hide();
      this.#shown = undefined;
      useWholeScreen(false);
    }
  }

  leave(): void {
    const { place } = this;
    const block = this.#shown?.block;
    if (!place || !block) return;
    this.follow(undefined);
    this.host.scroll.restore(place);
    block.focus({ preventScroll: true });
    this.host.record(undefined);
  }

  /** Goes through the slide's own steps, and then to its neighbour. */
  step(way: Way): void {
    if (this.#shown && !stepWithin(this.#shown.block, way)) this.#turn(way);
  }

  #turn(way: Way): void {
    const index = (this.#shown?.index ?? 0) + way;
    const block = this.#blocks[index];
    if (!block) return;
    this.#goTo(index);
    rewind(block, way);
  }

  #goTo(index: number): void {
    this.#show(index);
    this.host.record(this.number);
    // A reload gives the whole screen back, and only a key or a press can take it again.
    useWholeScreen(true);
  }

  #show(index: number): void {
    const block = this.#blocks[index];
    if (!block || block === this.#shown?.block) return;
    this.#shown = { index, block };
    this.#view.show(block, `${index + 1}/${this.#blocks.length}`, this.host.words);
  }

  #hear(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const [target] = event.composedPath();
    if (!this.#shown || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    // A remote's keys always turn. A board and a slider keep the arrows, and a button keeps Space.
    if (/^(Arrow|Home|End)/.test(key) && target.matches(".target, input")) return;
    if (key === " " && target.matches("button, a, upsolve-cue")) return;
    const way = WAYS[key];
    if (way && shiftKey) this.#turn(way);
    else if (way) this.step(way);
    else if (key === "Home" || key === "End") this.#goTo(key === "Home" ? 0 : this.#blocks.length - 1);
    else if (key === "Escape") this.leave();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
