// The tab that a judge opens on.

import { home } from "../../app/home.js";
import { CODE_LANGUAGES, type Starters, type Tab } from "../languages.js";
import type { CodeLanguage } from "../program.js";
import { loadLastTab } from "../saved/choices.js";
import type { Drafts } from "../saved/drafts.js";

/** `saved` is the reader's choice for this problem, if there is one. */
export function firstTab(
  tabs: readonly Tab[],
  saved: string | undefined,
  starters: Starters,
  drafts: Drafts,
): { tab: Tab; language: CodeLanguage } {
  // The compilers are only beside a hosted copy.
  const here: CodeLanguage[] = ONE_FILE || !home.address ? ["javascript"] : CODE_LANGUAGES;
  const given = here.filter((language) => starters[language] !== undefined);
  const [usual = "javascript"] = given.length > 0 ? given : here;
  // The reader's last choice must not hide a draft or the author's code, or be a language that is not here.
  const offered: Tab[] = given.length > 0 ? given : [...here, "other"];
  const last = drafts.read(usual) === undefined && offered.find((tab) => tab === loadLastTab());
  const tab = tabs.find((tab) => tab === saved) ?? tabs.find((tab) => tab === last) ?? usual;
  return { tab, language: tab === "other" ? usual : tab };
}
