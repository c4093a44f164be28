// The Python package `upsolve_record`, by module.

import caches from "./caches.py?raw";
import changes from "./changes.py?raw";
import instrument from "./instrument.py?raw";
import probes from "./probes.py?raw";
import recorder from "./recorder.py?raw";
import scopes from "./scopes.py?raw";
import tables from "./tables.py?raw";
import values from "./values.py?raw";

export const MODULES = { caches, changes, instrument, probes, recorder, scopes, tables, values };
