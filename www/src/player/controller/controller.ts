// A widget's whole state, and every action on it. It knows no DOM.
//
// Whatever a reader would be sorry to lose is in the attributes, so a new controller with the same
// attributes shows the same thing.

import { keepJob } from "../../app/job.js";
import type { Divergence } from "../../core/generated/all.js";
import { isLoaded, loadFor } from "../../core/instance.js";
import type { Fields, Pitfall, ProblemId, UpsolveError } from "../../core/types.js";
import type { Action } from "../../draw/sketch.js";
import type { Theme } from "../../draw/theme.js";
import { firstSupported, type Language } from "../../language/language.js";
import type { Figure, Scene } from "../figure.js";
import type { Content, Explainer, Problem } from "../problem.js";
import english, { type Words } from "../words/en.js";
import korean from "../words/ko.js";
import { Game } from "./game.js";
import { History, type Turns } from "./history.js";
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
  /** Whether it has been near the screen, asked for its state, or printed. Until then it solves, but draws nothing. */
  hasStarted: boolean;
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
  /** Whether it too shows the input that a game starts from, and never the position that it has reached. */
  showsStart?: boolean;
  /** The attributes that change as the reader switches to it. */
  enter?(controller: Controller): Changes;
  css: string;
  /** Opens the panels that it shows, and draws its scene. */
  update(controller: Controller, content: ContentWithPanels): void;
  view(controller: Controller): unknown;
}

type OwnPanel = "editor" | "details" | "play" | "position";
export type PanelName = OwnPanel | "share";

/** The state and actions of a part of the widget, such as a game. */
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

export interface ContentWithPanels<Id extends ProblemId = ProblemId> extends Content<Id> {
  /** What Play draws. The `play` panel is its toolbar. */
  game?: Figure<Id>;
  /** For a game that is played in turns. */
  turns?(input: Fields | string): Turns;
  panels?: Partial<Record<OwnPanel, PanelKind<Id>>>;
}

/** A problem with its panels. */
export interface Definition<Id extends ProblemId = ProblemId> extends Problem<Id> {
  load(language: Language): Promise<ContentWithPanels<Id>>;
}

export type LoadShare = () => Promise<{ default: PanelKind }>;

const WORDS: Record<Language, Words> = { en: english, ko: korean };

/** The widths at which the layout changes, and what the frame's padding and the sidebar take. See layout.css. */
const [MEDIUM, WIDE] = [560, 960];
const MARGINS = { narrow: 20, medium: 40, wide: 40 };
const SIDEBAR = 17.5 * 16;
const REPLY_MS = 600;

export class Controller<Id extends ProblemId = ProblemId> extends AttributeStore {
  readonly history: History;
  readonly input: Input<Id>;
  readonly walkthrough: Walkthrough;
  readonly game: Game<Id>;
  /** The panels that are open. */
  readonly panels = new Map<PanelName, { kind: PanelKind<Id>; state: Panel }>();

  mode: Mode;
  surroundings: Surroundings = {
    language: "en",
    theme: "light",
    ink: "",
    paper: "",
    width: 0,
    hasStarted: true,
    isVisible: true,
    reducedMotion: false,
  };
  language: Language = "en";
  /** Nothing until it has been downloaded. */
  content: ContentWithPanels<Id> | undefined;
  /** The title of the wrong solution that gives the answer which a pasted example states. */
  claimedPitfall: string | undefined;
  /** For fields that are folded away: all of them on a phone, and the text of an input that can be drawn. */
  areFieldsOpen = false;
  isShareOpen = false;

  readonly #allModes: readonly Mode[];
  readonly #panelStates = new Map<PanelName, Panel>();
  /** The attributes as the page last set them. */
  #authored: Changes = {};
  #refusal: { text: string; scene: Scene | undefined } | undefined;
  #isConnected = false;
  #autoplay = false;

  constructor(
    readonly definition: Definition<Id>,
    modes: readonly [Mode, ...Mode[]],
    listener: (changes: Changes) => void,
    private readonly loadShare?: LoadShare,
  ) {
    super(listener);
    this.#allModes = modes;
    [this.mode] = modes;
    this.history = new History(this, definition);
    this.input = new Input(this, definition, this.history);
    this.walkthrough = new Walkthrough(this, definition.id);
    this.game = new Game(this, definition.id, this.history);
  }

  get words(): Words {
    return WORDS[this.language];
  }

  get explainer(): Explainer<Id> | undefined {
    return this.content?.explainer;
  }

  /** Whether the core and the problem are both here. Until then the widget is loading, or has failed. */
  get isReady(): boolean {
    return isLoaded(this.definition.id) && this.content !== undefined;
  }

  /** Whether there is something to show and share: a solution, or a game that needs none. */
  get isUsable(): boolean {
    const { solution, error } = this.input.current;
    return Boolean(solution ?? (error && this.panels.get("play")?.state.accepts?.(error)));
  }

  /** Whether anyone can be watching. Nothing moves by itself otherwise. */
  get isWatched(): boolean {
    return this.surroundings.isVisible && !(this.isShareOpen && !this.effects.downloadError);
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

  /** Whether the reader has changed what the author wrote. Stepping has its own way back. */
  get isChanged(): boolean {
    const names = attributeNames(this.definition).filter((name) => name !== "step" || !this.settings.steps);
    return names.some((name) => (this.attributes[name] ?? null) !== (this.#authored[name] ?? null));
  }

  /** Why the reader's last press did nothing, until the picture changes. */
  get refusal(): string | undefined {
    return this.#refusal?.scene === this.walkthrough.scene ? this.#refusal?.text : undefined;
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
      this.#authored = { ...this.#authored, ...changes };
      this.history.followPage(Object.keys(this.apply(changes)));
      this.walkthrough.isAwaited = true;
    });
  }

  // The reader's actions. Those on the input, the steps and the game are on their own parts.

  setMode(name: string): void {
    const mode = this.modes.find((mode) => mode.name === name && mode !== this.mode);
    if (!mode) return;
    this.walkthrough.playing = false;
    // The deal that Play picks is not for the reader to undo.
    this.history.amend();
    this.set({ view: mode === this.modes[0] ? null : name, ...mode.enter?.(this) });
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

  /** Does what part of a figure offers. See `History.group` for `group`. */
  perform({ input, set, step, refusal, run }: Action, group?: unknown): void {
    const { typed } = this.input.current;
    this.act(() => {
      this.history.group(group);
      this.#refusal = refusal ? { text: refusal, scene: this.walkthrough.scene } : undefined;
      if (input && Object.entries(input).some(([name, text]) => text !== typed[name])) {
        this.set({ ...typed, ...input, ...this.input.gameEnding });
      }
      if (set) this.set(set);
      if (step !== undefined) this.walkthrough.goToStep(step);
    });
    run?.();
  }

  /** Puts a figure back as its author wrote it. */
  reset(): void {
    this.walkthrough.playing = false;
    this.set(Object.fromEntries(attributeNames(this.definition).map((name) => [name, this.#authored[name] ?? null])));
  }

  /** Takes up stored work as the reader's own changes, so that a reset still leads to what the author wrote. */
  restore(work: Changes): void {
    this.act(() => {
      // The history then starts here, and a game is undone turn by turn.
      this.history.followPage(Object.keys(work));
      this.set(work);
    });
  }

  /** Takes the attributes that a phrase in the author's prose gives. Any that are not the widget's are ignored. */
  followCue(attributes: Fields): void {
    const known = Object.entries(attributes).filter(([name]) => attributeNames(this.definition).includes(name));
    const hasInput = known.some(([name]) => fieldNames(this.definition).includes(name));
    this.walkthrough.playing = false;
    this.set({
      ...(hasInput && this.input.gameEnding),
      ...Object.fromEntries(known),
    });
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

  /** Asks for the problem in `language`, and gives it once it has arrived. */
  contentIn(language: Language): ContentWithPanels<Id> | undefined {
    return this.effects.download(language, () => this.definition.load(language));
  }

  /** Draws the figure that is shown, and after a pause makes any reply that it has. */
  drawScene(width: number): void {
    const { effects, history, walkthrough } = this;
    if (this.surroundings.hasStarted) walkthrough.draw(width, this.isWatched);
    const reply = this.isWatched && !walkthrough.isBusy ? walkthrough.scene?.reply : undefined;
    if (!reply) return;
    effects.timer("reply", [this.attributes], REPLY_MS, () => {
      history.amend();
      this.perform(reply);
    });
  }

  /** Shows one of the problem's panels after this update. Its state outlasts its closing. */
  openPanel(name: OwnPanel): void {
    this.#open(name, this.content?.panels?.[name]);
  }

  protected update(): void {
    const { definition, effects, input, settings, walkthrough } = this;
    this.panels.clear();
    walkthrough.reset();
    if (this.#isConnected) this.#download();
    const { modes, content } = this;
    this.mode =
      modes.find(({ label }) => !label) ?? modes.find(({ name }) => name === settings.view) ?? modes[0] ?? this.mode;
    if (!this.#isConnected) return;

    const before = input.start;
    input.update(settings.position && !this.mode.isGame && !this.mode.showsStart);
    if (before.solution && input.start !== before && !settings.autoplay) walkthrough.playing = false;
    if (settings.autoplay !== this.#autoplay)
      walkthrough.playing = settings.autoplay && !this.surroundings.reducedMotion;
    this.#autoplay = settings.autoplay;
    // A figure such as Nim has moves of its own.
    const isOtherGame = definition.figures?.otherGames?.includes(settings.figure ?? "");
    this.history.update(this.isReady && !isOtherGame ? content?.turns?.(input.start.value) : undefined);
    if (!content || !this.isReady) return;

    this.game.update();
    this.mode.update(this, content);
    walkthrough.isAwaited = false;
    // A fault can only be mended where it can be seen.
    if (input.current.error && !this.isUsable && !this.mode.isGame) this.areFieldsOpen = true;
    this.#updateClaim(content);
    this.isShareOpen &&= this.isUsable;
    if (this.isShareOpen && this.loadShare) this.#open("share", effects.download("share", this.loadShare)?.default);
  }

  #download(): void {
    const { id } = this.definition;
    if (!isLoaded(id)) this.effects.download("core", () => loadFor(id));
    const language = firstSupported([this.attributes.lang, this.surroundings.language]);
    const content = this.contentIn(language);
    // The old language stays until the new one has arrived.
    if (content || !this.content) [this.language, this.content] = [language, content];
  }

  #open(name: PanelName, kind: PanelKind<Id> | undefined): void {
    if (!kind || !this.surroundings.hasStarted) return;
    const state = this.#panelStates.get(name) ?? kind.create(this);
    this.#panelStates.set(name, state);
    this.panels.set(name, { kind, state });
    state.update?.();
  }

  #updateClaim({ article }: Content<Id>): void {
    const { claim } = this.input;
    this.claimedPitfall = undefined;
    if (!claim || claim.agrees) return;
    const job = keepJob<Pitfall[]>(this.effects, "claim", {
      id: this.definition.id,
      goal: "Pitfalls",
      input: claim.example,
    });
    const kind = job.value?.find(({ claimed }) => claimed)?.mistake;
    this.claimedPitfall = kind && article.pitfall?.(kind as never).title;
  }
}
