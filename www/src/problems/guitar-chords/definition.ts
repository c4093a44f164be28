import type { Definition } from "../../player/problem.js";

const definition: Definition<"guitar-chords"> = {
  id: "guitar-chords",
  title: "GuitarChords",
  order: 3,
  kind: "words",
  examples: [
    { strings: "E A D G B E", chord: "Cmaj7" },
    { strings: "E A D G B E", chord: "A9" },
    { strings: "E A D G B E", chord: "E G# B" },
    { strings: "D A D G A D", chord: "D G A" },
    { strings: "E F", chord: "F# D#" },
    { strings: "ukulele", chord: "Bm7" },
    { strings: "E A D G B E", chord: "C D E F# G# A#" },
  ],
  extras: ["capo", "last-fret", "left-handed"],
  async explainer(language) {
    const words = language === "ko" ? import("./ko.js") : import("./en.js");
    const [{ explainer }, { default: table }] = await Promise.all([import("./explainer.js"), words]);
    return explainer(table);
  },
  listings: () => import("./listings.js"),
  article: () => import("./article.js"),
  details: () => import("./details.js"),
  play: () => import("./play.js"),
};

export default definition;
