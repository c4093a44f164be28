import type { TemplateResult } from "lit-html";
import type { Route } from "../app/link.js";
import type { Store } from "../app/store.js";
import type { Fields } from "../core/types.js";
import type { Theme } from "../draw/theme.js";
import type { Language } from "../language/language.js";
import type { Article, Problem } from "../player/problem.js";
import type { Choice } from "./choices.js";
import type { Undo } from "./history.js";
import type { Room } from "./rooms.js";
import type { Position, ScrollKeeper } from "./scroll.js";
import type { SiteWords } from "./words.js";

export type Menu = "problems" | "tools";

/** What the header needs, which a lesson's own page has too. */
export interface Navigation {
  readonly words: SiteWords;
  readonly language: Language;
  readonly theme: Theme;
  /** The header's menu that is open. */
  readonly menu: Menu | undefined;
  openMenu(menu: Menu | undefined): void;
  prefer(name: Choice, value: string): void;
  readonly homeLink: string;
  readonly recordLink: string;
  /** A playground's address is as the reader last left it. */
  roomLink(id: string, room: Room): string;
}

/** The site, as its pages see it. */
export interface Site extends Store, Navigation {
  /** In an update, asks for a problem's article. Gives it once it has arrived. */
  article(problem: Problem): Article | undefined;
  /** The language and theme, where the address names them. They go along to the next page. */
  readonly carried: Fields;
  readonly scroll: ScrollKeeper;
  /** Puts a widget's state in the address. */
  record(id: string, attributes: Fields, undo: Undo): void;
}

/** On a problem's page, the header names it, marks its room, and offers whichever of these actions it has. */
export interface Whereabouts {
  readonly problem?: Problem;
  readonly room?: Room;
  /** Whether this is "Your code". */
  readonly isRecorder?: boolean;
  showStatement?(): void;
  readonly present?: (() => void) | undefined;
}

export interface Page extends Whereabouts {
  readonly title: string;
  /** Asks for the downloads and jobs that the page shows. */
  update(): void;
  view(): TemplateResult;
  /** Takes up an address of its own. */
  show?(route: Route): void;
  /** Where it opens, if not at its top: a position or an id. Back has its own. */
  readonly start?: Position | string | undefined;
  leave?(): void;
}
