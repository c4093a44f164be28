// The element as outside code sees it. The package ships these types, so they name no dependency.

export interface UpsolveReplay extends HTMLElement {
  /** From 0. It can also be set to "last". */
  get step(): number;
  set step(step: number | string | null | undefined);
  /** As the attribute: a range such as "3-9". */
  get steps(): string | null;
  set steps(steps: string | null | undefined);
  /** 0 until the recording has loaded, which `upsolve-step` announces. */
  readonly stepCount: number;
}
