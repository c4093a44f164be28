// What the page and a worker say to each other.

/** What a worker can do, by name. */
export type Service = Record<string, (request: never) => unknown>;

export interface WorkerCall {
  name: string;
  request: unknown;
}

export type Message =
  /** `isLast` when the worker is no longer fit for use. */
  | { type: "reply"; reply: unknown; isLast: boolean }
  /** Output so far, which would be lost if the worker had to be ended. */
  | { type: "printed"; text: string }
  /** The program goes on printing after it was told to stop. */
  | { type: "flood" }
  | { type: "error"; message: string };
