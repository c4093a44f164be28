// The languages and themes chosen in this tab, in order. A choice wins over every address that is older, so Back never undoes it.

import { savePreferences } from "../app/preferences.js";
import { Stored } from "../app/records.js";

export type Choice = "lang" | "theme";
export type Choices = Partial<Record<Choice, string>>;

const made = new Stored<[Choice, string][]>("sessionStorage", "upsolve.choices", (all = []) =>
  all.filter(Array.isArray),
);

export function choose(name: Choice, value: string): void {
  savePreferences({ [name]: value });
  made.save([...made.load(), [name, value]]);
}

export function countChoices(): number {
  return made.load().length;
}

export function choicesSince(count: number): Choices {
  return Object.fromEntries(made.load().slice(count));
}
