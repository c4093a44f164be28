// The example post's own script. Its still pictures are not as tall as its figures, so the browser's Back would miss the place.

import { AddressBar } from "./history.js";
import { ScrollKeeper } from "./scroll.js";

const scroll = new ScrollKeeper("main > *");
const { scroll: left } = new AddressBar(() => scroll.position).follow();
if (left !== undefined) scroll.restore(left);
