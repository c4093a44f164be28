// The reader's choices that are no part of a problem's progress.

import { EDITOR_KEY } from "../../app/preferences.js";
import { loadRecord, saveRecord } from "../../app/records.js";
import { isTab, type Tab } from "../languages.js";

const visitOf = (id: string): string => `upsolve.visit.${id}`;

/** The tab that the reader last chose, on any problem. */
export function loadLastTab(): Tab | undefined {
  const { tab } = loadRecord(EDITOR_KEY);
  return isTab(tab) ? tab : undefined;
}

export function saveLastTab(tab: Tab): void {
  saveRecord(EDITOR_KEY, { tab });
}

export function loadHasOwnInput(id: string): boolean {
  return loadRecord(visitOf(id), "sessionStorage").hasOwnInput === true;
}

export function saveHasOwnInput(id: string, hasOwnInput: boolean): void {
  saveRecord(visitOf(id), { hasOwnInput }, "sessionStorage");
}
