import type { Definition } from "../../player/problem.js";

const definition: Definition<"approximate-division"> = {
  id: "approximate-division",
  title: "ApproximateDivision",
  order: 2,
  kind: "numbers",
  examples: [
    { a: "2", b: "5", terms: "6" },
    { a: "2", b: "5", terms: "2" },
    { a: "7", b: "8", terms: "5" },
    { a: "22", b: "7", terms: "3" },
    { a: "1", b: "17", terms: "13" },
    { a: "1", b: "10000", terms: "20" },
  ],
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
