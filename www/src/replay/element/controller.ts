// The whole state of an <upsolve-replay>. Its attributes are what lasts, and it knows no DOM.

import type { Fields } from "../../core/types.js";
import type { Theme } from "../../draw/theme.js";
import { firstSupported, type Language } from "../../language/language.js";
import type { Surroundings } from "../../player/controller/controller.js";
import { invalidSetting, type Part } from "../../player/controller/settings.js";
import { AttributeStore, type Changes } from "../../player/controller/store.js";
import type { RecordingError } from "../check.js";
import { ReplayPlayer } from "../player.js";
import type { Replay } from "../replay.js";
import { ATTRIBUTES } from "./define.js";

/** From this width the code is beside the picture, and takes this share. See element.css. */
const [WIDE, CODE_SHARE] = [880, 0.44];
const [NARROW, WIDEST_PICTURE] = [520, 860];

export class ReplayController extends AttributeStore {
  readonly player = new ReplayPlayer(this);
  surroundings: Surroundings = {
    language: "en",
    theme: "light",
    ink: "",
    paper: "",
    width: 0,
    hasStarted: false,
    isVisible: true,
    reducedMotion: false,
  };
  #isConnected = false;
  #autoplay = false;
  #given: Replay | undefined;
  /** The attributes that the player last agreed with, and the step that they stood for. */
  #followed: { attributes: Fields; step: number } | undefined;

  constructor(
    listener: (changes: Changes) => void,
    private readonly load: (src: string | undefined) => Promise<Replay>,
  ) {
    super(listener);
  }

  get isAtLastStep(): boolean {
    return this.player.step + 1 === this.player.replay?.length;
  }

  get language(): Language {
    return firstSupported([this.attributes.lang, this.surroundings.language]);
  }

  get theme(): Theme {
    return this.settings.theme ?? this.surroundings.theme;
  }

  /** Why there is no replay. The recording is this store's only download. */
  get error(): RecordingError | undefined {
    return this.effects.downloadError as unknown as RecordingError | undefined;
  }

  get layout(): "narrow" | "medium" | "wide" {
    const { width } = this.surroundings;
    return width < NARROW ? "narrow" : width >= WIDE && this.shows("code") ? "wide" : "medium";
  }

  /** The room inside the frame, and the code's and the picture's parts of it. */
  get widths(): { whole: number; code: number; picture: number } {
    const whole = Math.max(280, this.surroundings.width - (this.layout === "narrow" ? 20 : 32));
    const [code, picture] =
      this.layout === "wide" ? [CODE_SHARE, 1 - CODE_SHARE].map((share) => share * (whole - 24)) : [];
    return { whole, code: code ?? whole, picture: Math.floor(Math.min(picture ?? whole, WIDEST_PICTURE)) };
  }

  get invalidSettings(): string[] {
    const unknown = this.player.timeline?.unknownChapters ?? [];
    return [...this.settings.invalid, ...unknown.map((name) => invalidSetting(name, this.attributes[name]))];
  }

  shows(part: Part): boolean {
    return !this.settings.hidden.has(part);
  }

  connect(surroundings: Surroundings): void {
    this.#isConnected = true;
    this.setSurroundings(surroundings);
  }

  disconnect(): void {
    this.act(() => {
      this.#isConnected = false;
    });
  }

  setSurroundings(surroundings: Surroundings): void {
    this.act(() => {
      this.surroundings = surroundings;
    });
  }

  /** Follows attributes that the page has changed. */
  setAttributes(changes: Changes): void {
    this.act(() => this.apply(changes));
  }

  show(replay: Replay): void {
    this.act(() => {
      this.#given = replay;
      this.player.setPlaying(false);
    });
  }

  followCue(attributes: Fields): void {
    this.act(() => {
      this.player.setPlaying(false);
      this.set(Object.fromEntries(Object.entries(attributes).filter(([name]) => ATTRIBUTES.includes(name))));
    });
  }

  protected update(): void {
    if (!this.#isConnected) return;
    const { player, attributes, settings, surroundings } = this;
    const replay =
      this.#given ?? this.effects.download(`recording ${attributes.src ?? ""}`, () => this.load(attributes.src));
    const isNew = replay !== player.replay;
    if (isNew || attributes !== this.#followed?.attributes) {
      player.open(replay, settings);
      player.setSpeed(settings.speed);
    } else {
      // The reader has moved the player, and the attributes follow.
      if (player.step !== this.#followed.step) this.set({ step: String(player.step) });
      if (player.speed !== settings.speed) this.set({ speed: player.speed === 1 ? null : String(player.speed) });
    }
    this.#followed = { attributes: this.attributes, step: player.step };
    if (isNew || settings.autoplay !== this.#autoplay)
      player.setPlaying(settings.autoplay && !surroundings.reducedMotion);
    this.#autoplay = settings.autoplay;
    const { language, widths } = this;
    player.update({ width: widths.picture, language, isWatched: surroundings.isVisible, loop: settings.loop });
  }
}
