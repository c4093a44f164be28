// The pages that each problem has.

import { Stored } from "../app/records.js";
import type { Fields } from "../core/types.js";
import type { Language } from "../language/language.js";
import type { Problem } from "../player/problem.js";

/** In the order that a learner goes through them. */
const ROOMS = ["lesson", "playground", "solve"] as const;
export type Room = (typeof ROOMS)[number];

/** Every problem has a playground. The other two are optional. */
export function roomsOf(problem: Problem | undefined): Room[] {
  const has = { lesson: problem && LESSON_IDS.includes(problem.id), playground: true, solve: problem?.isJudged };
  return ROOMS.filter((room) => has[room]);
}

/** The problem's room that a route's last part names, if it has one. */
export function roomOf(problem: Problem | undefined, path: string): Room | undefined {
  return roomsOf(problem).find((room) => pathOf(room) === path);
}

export function pathOf(room: Room): string {
  return room === "playground" ? "" : room;
}

/** A lesson's page, from the site's folder. `theme` is one that the address names. */
export function lessonPath(id: string, language: Language, theme?: string): string {
  return `lessons/${id}${language === "en" ? "" : `.${language}`}.html${theme ? `?${new URLSearchParams({ theme })}` : ""}`;
}

const visited = new Stored<[string, Fields][]>("sessionStorage", "upsolve.visited", (all) => [...new Map(all)]);

/** Each playground as the reader last left it. A lesson is a page of its own, so this must outlast the page. */
export function loadVisited(): Map<string, Fields> {
  return new Map(visited.load());
}

export function saveVisited(playgrounds: Map<string, Fields>): void {
  visited.save([...playgrounds]);
}
