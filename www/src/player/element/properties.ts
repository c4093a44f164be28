// What the properties of Upsolve's elements have in common.

type Given = string | number | null | undefined;

/** A property that was set before the element was defined hides its accessor. */
export function takeEarlyProperties(element: Element, names: readonly string[]): void {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

export function reflect(element: Element, name: string, value: Given): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Frameworks set a property where there is one, so it takes all that the attribute does. */
export function reflectStep(element: Element, step: Given): void {
  reflect(
    element,
    "step",
    typeof step !== "number" ? step : step === Infinity ? "last" : Math.max(0, Math.trunc(step) || 0),
  );
}
