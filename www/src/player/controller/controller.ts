// A widget's whole state, and every action on it. It knows no DOM.
//
// Whatever a reader would be sorry to lose is in the attributes, so a new controller with the same
// attributes shows the same thing.

import type { Use } from "../../core/choice.js";
import type { Divergence } from "../../core/generated/all.js";
import { isLoaded, isLoadedFor, isWhollyLoaded, loadFor, watchShortfalls } from "../../core/instance.js";
import type { Fields, Pitfall, ProblemId, UpsolveError } from "../../core/types.js";
import type { Action } from "../../draw/sketch.js";
import type { Theme } from "../../draw/theme.js";
import { firstSupported, type Language } from "../../language/language.js";
import type { Explainer, Problem } from "../problem.js";
import english, { type Words } from "../words/en.js";
import { Game } from "./game.js";
import { History } from "./history.js";
import { Input } from "./input.js";
import { attributeNames, fieldNames, invalidSetting, isOn, type Part } from "./settings.js";
import { AttributeStore, type Changes } from "./store.js";
import { Walkthrough } from "./walkthrough.js";

/** What a widget learns from the page around it. */
export interface Surroundings {
  language: Language;
  theme: Theme;
  /** The colours of the text and the background around it, for a figure to take. */
  ink: string;
  paper: string;
  /** In sixteenths of the widget's font size. */
  width: number;
  isVisible: boolean;
  reducedMotion: boolean;
}

/** A way to show a problem, such as Explain or Play. The `view` attribute names it. */
export interface Mode {
  name: string;
  /** Its tab. A mode with none is taken whenever it suits. */
  label?(words: Words): string;
  suits(controller: Controller): boolean;
  /** Whether it is the game itself, which always shows from its start. */
  isGame?: boolean;
  /** The attributes that change as the reader switches to it. */
  enter?(controller: Controller): Changes;
  /** What it needs of the core at first, if that is less than all. */
  use?: Use;
  /** Fetches the code that adds its screen to `screens`. */
  download(): Promise<unknown>;
}

/** The bulk of a mode, which only a page that shows it downloads. */
export interface Screen {
  css: string;
  /** Opens the panels that it shows, and draws its scene. */
  update(controller: Controller): void;
  view(controller: Controller): unknown;
}

/** The screens that have arrived, by their modes' names. */
export const screens = new Map<string, Screen>();

export type PanelName = "editor" | "details" | "play" | "position" | "code" | "share" | "question";

/** The state and actions of a part of the widget that is downloaded when it is first shown. */
export interface Panel {
  /** Called in each update while the panel is open. */
  update?(): void;
  /** For a game: the attributes that open the walk-through on its position, if there is one to explain. */
  explain?(): Changes | undefined;
  /** Whether it works in spite of this error in the input. */
  accepts?(error: UpsolveError): boolean;
}

export interface PanelKind<Id extends ProblemId = ProblemId, State extends Panel = Panel> {
  css?: string;
  create(controller: Controller<Id>): State;
  view(panel: State): unknown;
}

/** A problem with its panels. */
export interface Definition<Id extends ProblemId = ProblemId> extends Problem<Id> {
  panels?: Partial<Record<PanelName, () => Promise<{ default: PanelKind<Id> }>>>;
}

/** The widths at which the layout changes, and what the frame's padding and the sidebar take. See layout.css. */
const [MEDIUM, WIDE] = [560, 960];
const MARGINS = { narrow: 20, medium: 40, wide: 40 };
const SIDEBAR = 17.5 * 16;

export class Controller<Id extends ProblemId = ProblemId> extends AttributeStore {
  readonly history: History;
  readonly input: Input<Id>;
  readonly walkthrough: Walkthrough;
  readonly game: Game<Id>;
  /** The panels that are open and have arrived. */
  readonly panels = new Map<PanelName, { kind: PanelKind<Id>; state: Panel }>();

  mode: Mode;
  surroundings: Surroundings = {
    language: "en",
    theme: "light",
    ink: "",
    paper: "",
    width: 0,
    isVisible: true,
    reducedMotion: false,
  };
  language: Language = "en";
  words: Words = english;
  /** The reader's language, which `language` becomes once its words are here. */
  wantedLanguage: Language = "en";
  /** Set once all the words of the current language are here. A figure does without it, unless it has an error to tell. */
  explainer: Explainer<Id> | undefined;
  /** The title of the wrong solution that gives the answer which a pasted example states. */
  claimedPitfall: string | undefined;
  /** For fields that are folded away: all of them on a phone, and the text of an input that can be drawn. */
  areFieldsOpen = false;
  isShareOpen = false;
  /** The tab that was pressed while a game was still on its way. */
  nextMode: string | undefined;

  readonly #allModes: readonly Mode[];
  readonly #panelStates = new Map<PanelName, Panel>();
  #isConnected = false;
  #autoplay = false;

  constructor(
    readonly definition: Definition<Id>,
    modes: readonly [Mode, ...Mode[]],
    listener: (changes: Changes) => void,
  ) {
    super(listener);
    this.#allModes = modes;
    [this.mode] = modes;
    this.history = new History(this, definition);
    this.input = new Input(this, definition, this.history);
    this.walkthrough = new Walkthrough(this, definition.id);
    this.game = new Game(this, definition.id, this.history);
  }

  get screen(): Screen | undefined {
    return screens.get(this.mode.name);
  }

  /** Whether the core and the words are both here. */
  get isReady(): boolean {
    return isLoadedFor(this.definition.id, "steps") && this.explainer !== undefined;
  }

  /** Whether there is something to show and share: a solution, or a game that needs none. */
  get isUsable(): boolean {
    const { solution, error } = this.input.current;
    return Boolean(solution ?? (error && this.panels.get("play")?.state.accepts?.(error)));
  }

  /** Whether anyone can be watching. Nothing moves by itself otherwise. */
  get isWatched(): boolean {
    return this.surroundings.isVisible && !this.isShareOpen;
  }

  get isAtLastStep(): boolean {
    const { timeline, step } = this.walkthrough;
    return this.settings.step === Infinity || step + 1 === timeline?.outline.length;
  }

  get theme(): Theme {
    return this.settings.theme ?? this.surroundings.theme;
  }

  /** A phone's, a post's, or a whole screen's with the input in a sidebar. */
  get layout(): keyof typeof MARGINS {
    const { width } = this.surroundings;
    // At a projector the code needs the sidebar's room.
    const hasSidebar = this.shows("inputs") && !(this.settings.presenting && this.settings.listing);
    return width < MEDIUM ? "narrow" : width < WIDE || !hasSidebar ? "medium" : "wide";
  }

  /** The room for the mode's own part, in sixteenths of the font size. */
  get width(): number {
    const { layout } = this;
    return Math.max(280, this.surroundings.width - MARGINS[layout] - (layout === "wide" ? SIDEBAR : 0));
  }

  /** The modes that suit this widget. The first is the default. */
  get modes(): Mode[] {
    return this.#allModes.filter((mode) => mode.suits(this));
  }

  /** The attributes whose values mean nothing, each as `name=value`. */
  get invalidSettings(): string[] {
    const { view = "explain", invalid } = this.settings;
    const isKnown = this.modes.some(({ name, label }) => label && name === view);
    const names = [...(isKnown ? [] : ["view"]), ...(this.walkthrough.timeline?.unknownChapters ?? [])];
    return [...invalid, ...names.map((name) => invalidSetting(name, this.attributes[name]))];
  }

  /** Only the game knows which step explains its position, so it is not left before it has arrived. */
  get #awaitsGame(): boolean {
    return Boolean(
      this.mode.isGame && this.attributes.moves && !this.panels.has("play") && !this.effects.downloadError,
    );
  }

  shows(part: Part): boolean {
    return !this.settings.hidden.has(part);
  }

  isOn(attribute: string): boolean {
    return isOn(this.attributes[attribute]);
  }

  /** What is wrong and how to mend it, in the reader's language. */
  describe(error: UpsolveError): string {
    return this.words.error(error, this.explainer?.errors ?? {});
  }

  // The page's actions.

  connect(surroundings: Surroundings): void {
    this.#isConnected = this.walkthrough.isAwaited = true;
    this.setSurroundings(surroundings);
  }

  /** Stops every job and timer. The state is kept. */
  disconnect(): void {
    this.#isConnected = false;
    this.closeShare();
  }

  setSurroundings(surroundings: Surroundings): void {
    this.act(() => {
      this.surroundings = surroundings;
    });
  }

  /** Follows attributes that the page has changed. */
  setAttributes(changes: Changes): void {
    this.act(() => {
      const changed = Object.keys(this.apply(changes));
      // Undo must not lead from the page's new input to the reader's old one.
      if (changed.some((name) => name === "moves" || fieldNames(this.definition).includes(name))) this.history.clear();
      this.walkthrough.isAwaited = true;
    });
  }

  // The reader's actions. Those on the input, the steps and the game are on their own parts.

  setMode(name: string): void {
    const mode = this.modes.find((mode) => mode.name === name && mode !== this.mode);
    this.act(() => {
      this.nextMode = this.#awaitsGame ? mode?.name : undefined;
      if (!mode || this.nextMode) return;
      this.walkthrough.playing = false;
      this.set({ view: mode === this.modes[0] ? null : name, ...mode.enter?.(this) });
    });
  }

  /** Opens the walk-through on one step, whatever is shown now. */
  explainStep({ method, step }: Divergence): void {
    this.walkthrough.playing = false;
    this.set({ view: null, method, step: String(step), steps: null });
  }

  /** Leaves the game's position for its start. The game is kept. */
  explainStart(): void {
    this.set({ position: null, step: null });
  }

  /** Lifts the limits of a link that shows only some steps or some parts. */
  showWhole(): void {
    this.walkthrough.playing = false;
    this.set({ step: String(this.walkthrough.step), steps: null, hide: null, loop: null, autoplay: null });
  }

  /** Sets an attribute that is one of the reader's options. True and false turn it on and off. */
  setOption(attribute: string, value: string | boolean): void {
    this.set({ [attribute]: value === true ? "" : value || null });
  }

  /** Does what part of a figure offers. See `History.replace` for `group`. */
  perform({ input, set, step, run }: Action, group?: unknown): void {
    const { typed } = this.input.current;
    this.act(() => {
      if (input && Object.entries(input).some(([name, text]) => text !== typed[name])) {
        this.history.replace({ ...typed, ...input, moves: null, redo: null, position: null }, { group, quietly: true });
      }
      if (set) this.set(set);
      if (step !== undefined) this.walkthrough.goToStep(step);
    });
    run?.();
  }

  /** Takes the attributes that a phrase in the author's prose gives. Any that are not the widget's are ignored. */
  followCue(attributes: Fields): void {
    const known = Object.entries(attributes).filter(([name]) => attributeNames(this.definition).includes(name));
    const hasInput = known.some(([name]) => fieldNames(this.definition).includes(name));
    this.walkthrough.playing = false;
    this.history.replace({
      ...(hasInput && { moves: null, redo: null, position: null }),
      ...Object.fromEntries(known),
    });
  }

  /** The reader is about to type, and the answer or the error should not have to wait. */
  expectTyping(): void {
    // If it fails, it is tried again and reported when it is needed.
    loadFor(this.definition.id).catch(() => {});
  }

  toggleFields(): void {
    this.act(() => {
      this.areFieldsOpen = !this.areFieldsOpen;
    });
  }

  openShare(): void {
    this.act(() => {
      this.isShareOpen = true;
      this.walkthrough.playing = false;
    });
  }

  closeShare(): void {
    this.act(() => {
      this.isShareOpen = false;
      this.#panelStates.delete("share");
    });
  }

  // The update that follows every action.

  /** Whether the core has all its parts. If it cannot yet, this asks for the rest. */
  requireWholeCore(): boolean {
    const { id } = this.definition;
    return isLoaded(id) && this.effects.core(id);
  }

  /** Shows the panel `name` after this update, once it has been downloaded. Its state outlasts its closing. */
  openPanel(name: PanelName, download = this.definition.panels?.[name]): void {
    const kind = download && this.effects.download(name, download)?.default;
    const hasCore = name === "code" || this.requireWholeCore();
    if (!kind || !hasCore || !this.explainer) return;
    const state = this.#panelStates.get(name) ?? kind.create(this);
    this.#panelStates.set(name, state);
    this.panels.set(name, { kind, state });
    state.update?.();
  }

  protected update(): void {
    const { definition, effects, input, settings, walkthrough, modes } = this;
    this.panels.clear();
    walkthrough.reset();
    this.mode =
      modes.find(({ label }) => !label) ?? modes.find(({ name }) => name === settings.view) ?? modes[0] ?? this.mode;
    if (!this.#isConnected) return;
    effects.core(definition.id, this.mode.use);
    if (!this.screen) effects.download(`${this.mode.name} screen`, this.mode.download);
    this.#updateWords();

    const fellShort = watchShortfalls();
    const before = input.start;
    input.update(settings.position && !this.mode.isGame);
    if (before.solution && input.start !== before && !settings.autoplay) walkthrough.playing = false;
    if (settings.autoplay !== this.#autoplay)
      walkthrough.playing = settings.autoplay && !this.surroundings.reducedMotion;
    this.#autoplay = settings.autoplay;
    if (isLoaded(definition.id)) this.game.update();
    this.history.update();
    this.screen?.update(this);
    if (fellShort() && !this.requireWholeCore()) walkthrough.hold();
    walkthrough.isAwaited = false;

    // A fault can only be mended where it can be seen.
    if (input.current.error && !this.isUsable && !this.mode.isGame) this.areFieldsOpen = true;
    this.#updateClaim();
    this.isShareOpen &&= this.isUsable;
    if (this.isShareOpen) this.openPanel("share");
    const next = this.nextMode;
    if (next && !this.#awaitsGame) effects.timer("next mode", [], 0, () => this.setMode(next));
  }

  #updateClaim(): void {
    const { definition, effects } = this;
    const { claim } = this.input;
    this.claimedPitfall = undefined;
    if (!claim || claim.agrees || !this.requireWholeCore()) return;
    const pitfalls = effects.job<Pitfall[]>("claim", {
      id: definition.id,
      goal: "Pitfalls",
      input: claim.example,
    }).value;
    const kind = pitfalls?.find(({ claimed }) => claimed)?.mistake;
    this.claimedPitfall =
      kind && effects.download("article", definition.article)?.default[this.language].pitfall?.(kind as never).title;
  }

  /** The old language stays until the new one has arrived whole. */
  #updateWords(): void {
    const { definition, effects } = this;
    const language = firstSupported([this.attributes.lang, this.surroundings.language]);
    const words = language === "en" ? english : effects.download("words", () => import("../words/ko.js"))?.default;
    const isNeeded = this.mode.use !== "figures" || this.explainer || isWhollyLoaded(definition.id);
    const explainer = isNeeded ? effects.download(language, () => definition.explainer(language)) : undefined;
    this.wantedLanguage = language;
    if (words && (explainer || !this.explainer)) {
      [this.language, this.words, this.explainer] = [language, words, explainer];
    }
  }
}
