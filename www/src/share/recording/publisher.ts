// The Share button of a replay. It is all that a page has of the dialog until it is pressed.

import { html, nothing } from "lit-html";
import type { Store } from "../../app/store.js";
import type { Theme } from "../../draw/theme.js";
import type { Language } from "../../language/language.js";
import { lookAround } from "../../player/element/page.js";
import { icon, SHARE } from "../../player/views/parts.js";
import en from "../../player/words/en.js";
import ko from "../../player/words/ko.js";
import type { ReplayPlayer } from "../../replay/player.js";
import type { Opening, Publication } from "./publication.js";

/** It lives inside the store that has the replay's player. */
export class Publisher {
  player: ReplayPlayer | undefined;
  language: Language = "en";
  /** Whether the code has changed since it was recorded. */
  isStale = false;
  kit: typeof import("./publish.js") | undefined;
  publication: Publication | undefined;
  #opening: Opening | undefined;

  constructor(private readonly store: Store) {}

  open(theme: Theme): void {
    const { player, store, isStale } = this;
    store.act(() => {
      player?.setPlaying(false);
      this.#opening = player?.replay && { replay: player.replay, step: player.step, theme, isStale };
    });
  }

  close(): void {
    this.store.act(() => {
      this.#opening = undefined;
    });
  }

  /** Call it in each of the store's updates, with the player that is on screen. */
  update(player: ReplayPlayer | undefined, language: Language, isStale: boolean): void {
    const { store } = this;
    [this.player, this.language, this.isStale] = [player, language, isStale];
    if (this.#opening?.replay !== player?.replay) this.#opening = undefined;
    const opening = this.#opening;
    if (opening) this.#closeOnBack();
    const kit = opening && store.effects.download("share", () => import("./publish.js"));
    this.kit = kit;
    this.publication =
      opening && kit && store.effects.keep("share", [opening], () => new kit.Publication(store, this, opening));
    this.publication?.update();
  }

  /** On the site, the dialog has a history entry of its own, so that Back closes it and nothing else. A post's history is left alone. */
  #closeOnBack(): void {
    const listen = (): AbortController => {
      const listening = new AbortController();
      addEventListener("popstate", () => this.close(), { signal: listening.signal });
      try {
        if (history.state?.upsolve && !history.state.isSharing)
          history.pushState({ ...history.state, isSharing: true }, "");
      } catch {
        // Safari limits how often it may be called. Back then leaves the page too.
      }
      return listening;
    };
    const stop = (listening: AbortController): void => {
      listening.abort();
      if (history.state?.isSharing) history.back();
    };
    this.store.effects.keep("share back", [], listen, stop);
  }
}

export function publisherView(publisher: Publisher): unknown {
  const { player, language, kit, publication } = publisher;
  if (!player?.replay) return nothing;
  const { share } = { en, ko }[language];
  const open = ({ currentTarget }: Event): void => publisher.open(lookAround(currentTarget as Element).theme);
  return html`<button type="button" tabindex="0" class="tool share" title=${share} @click=${open}>${icon(SHARE)}<span>${share}</span></button>
    ${publication && kit?.publicationView(publication)}`;
}
