// What the instrumented program calls. No probe changes the program's memory.

import type { Fault } from "../../../program.js";
import { fault, Stop } from "../../faults.js";
import type { Tape } from "../../record/tape.js";
import { Calls } from "./calls.js";
import { Contents, spansIn } from "./contents.js";
import { Library } from "./library.js";
import { Memory } from "./memory.js";
import type { Plan, Probe, Routine, Site, Variable } from "./plan.js";
import { Region, Regions } from "./regions.js";

/** Passing a row or a struct that is larger than this does not count as reading its cells. */
const LARGEST_READ = 64;

export class Probes {
  readonly #memory: Memory;
  readonly #regions: Regions;
  readonly #contents: Contents;
  readonly #calls: Calls;
  readonly #library: Library;
  /** Where each site's last address was, and its next most likely is. */
  readonly #last: (Region | undefined)[];
  /** The address of the line that is running. Like every global, it is above the stack. */
  #mark = 0;
  /** The last read that was outside its array. */
  #stray: { address: number; bytes: string } | undefined;

  /** `memory` gives the program's, once it exists. `flush` has it hand over what it has printed. */
  constructor(
    private readonly tape: Tape,
    private readonly plan: Plan,
    memory: () => ArrayBuffer,
    private readonly flush: () => void,
  ) {
    this.#memory = new Memory(memory);
    this.#regions = new Regions(this.#memory);
    this.#contents = new Contents(tape, this.#memory);
    this.#calls = new Calls(tape, this.#memory, this.#regions, this.#contents);
    this.#library = new Library(tape, this.#memory, this.#regions, this.#contents, this.#calls);
    this.#last = plan.sites.map(() => undefined);
  }

  get imports(): Record<Probe, (a: number, b: number, c: number, d: number) => void> {
    const { tape, plan } = this;
    const [calls, library] = [this.#calls, this.#library];
    const site = (id: number) => plan.sites[id] as Site;
    const variable = (id: number) => plan.variables[id] as Variable;
    return {
      start: (mark) => {
        this.#mark = mark;
      },
      length: (length) => calls.lengths.push(length),
      declare: (id, address) => calls.declare(variable(id), address),
      restore: (top) => calls.restore(top),
      calling: (line, wrapper) => calls.calling(line, wrapper),
      pass: (id, address) => calls.pass(variable(id), address),
      enter: (id) => calls.enter(plan.routines[id] as Routine),
      leave: (line, result) => calls.leave(line, result),
      tick: () => tape.tick(),
      assign: (id, address) => calls.assign(site(id).line, site(id).variable as Variable, address),
      bind: (id, address) => calls.bind(site(id).line, site(id).variable as Variable, address, address < this.#mark),
      load: (id, address, base) => this.#load(id, site(id), address, base),
      store: (id, address, base) => this.#store(id, site(id), address, base),
      before: (id, a, b) => library.before(site(id), a, b),
      after: (id, a, b, result) => this.#after(site(id), a, b, result),
      open: (id, container) => this.#open(id, container),
      printed: this.flush,
    };
  }

  get #line(): number {
    return this.#memory.word(this.#mark) >> 1;
  }

  print(text: string): void {
    if (this.#line > 0) this.tape.at(this.#line);
    this.tape.print(text);
  }

  /** Gives a fault the line that was running. A crash while it used an index was that index's doing. */
  placed({ kind, message, line }: Fault): Fault {
    const isIndexed = this.#memory.word(this.#mark) & 1 && (kind === "crash" || message.includes("out_of_range"));
    return fault(isIndexed ? "bad-index" : kind, message, kind === "time" || !line ? this.#line : line);
  }

  #find(id: number, address: number): Region | undefined {
    const last = this.#last[id];
    if (last && this.#regions.holds(last, address)) return last;
    const region = this.#regions.find(address);
    this.#last[id] = region;
    return region;
  }

  /** Whether an address is outside the array, or the room of the vector, at `base`. */
  #isStray({ isInVector }: Site, address: number, base: number, region: Region | undefined): boolean {
    if (isInVector) return address < this.#memory.word(base) || address >= this.#memory.word(base + 8);
    return base !== 0 && region?.start !== base && this.#regions.find(base)?.start === base;
  }

  #bytesAt(address: number): string {
    return String(this.#memory.bytes.subarray(address, address + 16));
  }

  #load(id: number, site: Site, address: number, base: number): void {
    const { tape } = this;
    const region = this.#find(id, address);
    // Right solutions often read a cell that is not there, and multiply it by zero.
    if (this.#isStray(site, address, base, region)) {
      this.#stray = { address, bytes: this.#bytesAt(address) };
      return;
    }
    if (!tape.isListening && !tape.survey) return;
    const place = region && this.#regions.placeIn(region, address);
    if (!region || !place) return;
    const { leaf, table } = place.slot;
    if (leaf && site.size <= leaf.size) {
      if (!table || !(tape.isListening || table.isHuge)) return;
      tape.read(site.line, table, place.indices, this.#memory.value(leaf, place.address));
    } else if (site.size <= LARGEST_READ) {
      const values = spansIn(region, address, address + site.size).filter(({ slot }) => !slot.canShrink);
      for (const entry of values.flatMap((span) => this.#contents.listAll(span))) tape.read(site.line, ...entry);
    }
  }

  #store(id: number, site: Site, address: number, base: number): void {
    const { line, variable } = site;
    const region = this.#find(id, address);
    if (this.#isStray(site, address, base, region)) {
      // Adding zero to such a cell does no harm. Anything else spoils memory, and not as it would in the judge's run.
      if (this.#stray?.address === address && this.#stray.bytes === this.#bytesAt(address)) return;
      throw new Stop(fault("bad-index", "", line));
    }
    const place = region && this.#regions.placeIn(region, address);
    if (place?.slot.leaf) {
      const { leaf, table } = place.slot;
      if (table) this.tape.write(line, table, place.indices, this.#memory.value(leaf, place.address));
      else this.#calls.set(line, place);
    }
    if (variable) this.#calls.refer(line, variable, address);
  }

  #after(site: Site, a: number, b: number, result: number): void {
    this.#library.after(site, a, b, result);
    if (site.variable && site.role !== "touch") this.#calls.refer(site.line, site.variable, a);
  }

  #open(id: number, a: number): void {
    // Nearly always it is the row that was asked for last time.
    const last = this.#last[id];
    if (last?.container === a && this.#regions.isCurrent(last)) return;
    const region = this.#regions.find(a);
    const items = region?.inner?.get(a);
    if (items instanceof Region && this.#regions.isCurrent(items)) this.#last[id] = items;
    else {
      const place = region && this.#regions.placeIn(region, a);
      if (place) this.#regions.open(place);
    }
  }
}
