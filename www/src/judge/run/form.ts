// Whether code is judged as a method or as a program. Each language finds these facts in its own syntax.

import type { Fault, Form } from "../program.js";
import { fault } from "./faults.js";

export interface Outline {
  /** Whether it defines the problem's class. */
  hasClass: boolean;
  /** Whether it defines a plain function with the method's name, where that may stand for the class. */
  hasFunction: boolean;
  /** Whether it has a class of any name, or needs one. */
  usesClasses: boolean;
  /** Whether it names the method anywhere but in its definition. */
  callsMethod: boolean;
  readsInput: boolean;
}

export function formOf({ hasClass, hasFunction, usesClasses, callsMethod, readsInput }: Outline): Form | Fault {
  // Input that goes to the class is its test code. A class that nothing calls is the starter, left in place.
  if (readsInput && !(hasClass && callsMethod)) return "program";
  return hasClass || hasFunction ? "method" : fault(usesClasses ? "no-class" : "no-function");
}
