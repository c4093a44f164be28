/** A note with real sharps and flats. */
export function named(note: string): string {
  return note.replaceAll("#", "♯").replaceAll("b", "♭");
}

export function listed(notes: readonly string[], separator = " "): string {
  return notes.map(named).join(separator);
}

/** A string by its number and its open note. Guitarists count from the thin string. */
export function stringName(strings: readonly string[], index: number): [number: number, note: string] {
  return [strings.length - index, named(strings[index] ?? "")];
}

/** The twelve notes by number, as TopCoder spells them. */
export const NOTE_NAMES: readonly string[] = "C C# D D# E F F# G G# A A# B".split(" ");

export function noteName(pitch: number): string {
  return NOTE_NAMES[pitch % 12] ?? "";
}
