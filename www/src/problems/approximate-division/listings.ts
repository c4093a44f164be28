import type { Listings } from "../../player/problem.js";
import editorialCpp from "./listings/editorial.cpp?raw";
import editorialPython from "./listings/editorial.py?raw";
import fastCpp from "./listings/fast.cpp?raw";
import fastPython from "./listings/fast.py?raw";

export default {
  editorial: { python: editorialPython, cpp: editorialCpp },
  fast: { python: fastPython, cpp: fastCpp },
} satisfies Listings;
