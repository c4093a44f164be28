// GuitarChords' neck, as a reader and a screen reader find it.

import { expect } from "@playwright/test";

/** The button for one fret of a string, which is numbered as guitarists do. */
export function fretOn(widget, string, fret) {
  const place = fret === 0 ? "Open" : `Fret ${fret}`;
  return widget.getByRole("button", { name: new RegExp(`^String ${string}, [^:]+: ${place}(,|$)`) });
}

export const neckIn = (widget) => widget.locator(".scene").getByRole("img");

export function expectSounding(widget, notes) {
  return expect(neckIn(widget)).toHaveAccessibleName(new RegExp(`sounding ${notes}\\.$`));
}
