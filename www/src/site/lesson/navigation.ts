// The header's state on a lesson's own page, where a language is another file and every room another page.

import { hashOf, RECORD } from "../../app/link.js";
import { Store } from "../../app/store.js";
import type { Fields } from "../../core/types.js";
import type { Theme } from "../../draw/theme.js";
import type { Language } from "../../language/language.js";
import type { Choice } from "../choices.js";
import type { Menu, Navigation } from "../page.js";
import { lessonPath, loadVisited, pathOf, type Room } from "../rooms.js";
import { SITE_WORDS, type SiteWords } from "../words.js";

export class LessonNavigation extends Store implements Navigation {
  menu: Menu | undefined;
  theme: Theme = "light";
  /** The theme, where the address names it. It goes along to the next page. */
  carried: Fields = {};

  /** `top` leads from this page to the site's folder. `page` is told of each change, and of each preference. */
  constructor(
    readonly language: Language,
    private readonly top: string,
    private readonly page?: { draw(): void; prefer(name: Choice, value: string): void },
  ) {
    super();
  }

  get words(): SiteWords {
    return SITE_WORDS[this.language];
  }

  get homeLink(): string {
    return `${this.top}index.html${hashOf("", { lang: this.language, ...this.carried })}`;
  }

  get recordLink(): string {
    return `${this.top}index.html${hashOf(RECORD, { lang: this.language, ...this.carried })}`;
  }

  lessonLink(id: string, language: Language): string {
    return this.top + lessonPath(id, language, this.carried.theme);
  }

  roomLink(id: string, room: Room): string {
    if (room === "lesson") return this.lessonLink(id, this.language);
    const { theme: _theme, ...left } = (room === "playground" && loadVisited().get(id)) || {};
    return `${this.top}index.html${hashOf(id, { ...left, lang: this.language, ...this.carried }, pathOf(room))}`;
  }

  openMenu(menu: Menu | undefined): void {
    this.act(() => {
      this.menu = menu;
    });
  }

  setTheme(theme: Theme, carried = this.carried): void {
    this.act(() => {
      [this.theme, this.carried] = [theme, carried];
    });
  }

  prefer(name: Choice, value: string): void {
    this.page?.prefer(name, value);
  }

  protected update(): void {}

  protected notify(): void {
    this.page?.draw();
  }
}
