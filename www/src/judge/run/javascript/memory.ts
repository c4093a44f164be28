// A browser has no memory limit for a worker, and no way to ask what is still in use. So only what is certainly held
// at one time counts: one array, with the rows in it.

import { fault, Stop } from "../faults.js";
import { MAX_MEMORY_BYTES } from "../limits.js";

const LARGE_BYTES = 2 ** 19;
/** Large arrays may be garbage or not. Past this much of them, it is unsafe to go on and see. */
const MAX_MADE_BYTES = 16 * MAX_MEMORY_BYTES;
const ELEMENT_BYTES = 8;
const OBJECT_BYTES = 32;
const TYPED = "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64".split(" ");

/** Roughly, and without what it refers to. */
function weightOf(item: unknown): number {
  if (typeof item !== "object" || item === null) return 0;
  if (ArrayBuffer.isView(item)) return OBJECT_BYTES + item.byteLength;
  return OBJECT_BYTES + (Array.isArray(item) ? item.length * ELEMENT_BYTES : 0);
}

function hold(bytes: number): void {
  if (bytes > MAX_MEMORY_BYTES) throw new RangeError("out of memory");
}

/** Weighs an array as if all its rows were like the lighter of its last two. */
function weighed<Item>(items: Item[]): Item[] {
  const { length } = items;
  if (length < 2) return items;
  const [last, before] = [items[length - 1], items[length - 2]];
  hold(length * (ELEMENT_BYTES + (last === before ? 0 : Math.min(weightOf(last), weightOf(before)))));
  return items;
}

/** Gives a function that starts the count again. */
export function watchMemory(): () => void {
  let made = 0;
  const make = (bytes: number): void => {
    hold(bytes);
    if (bytes >= LARGE_BYTES) made += bytes;
    if (made > MAX_MADE_BYTES) throw new Stop(fault("many-arrays"));
  };

  for (const name of ["ArrayBuffer", ...TYPED.map((type) => `${type}Array`)]) {
    const type: Uint8ArrayConstructor = Reflect.get(globalThis, name);
    const construct: ProxyHandler<Uint8ArrayConstructor>["construct"] = (target, args, maker) => {
      if (typeof args[0] === "number") make(args[0] * (type.BYTES_PER_ELEMENT ?? 1));
      return Reflect.construct(target, args, maker === watched ? target : maker);
    };
    const watched = new Proxy(type, { construct });
    Reflect.set(globalThis, name, watched);
  }

  const { fill, push, map } = Array.prototype;
  const { from } = Array;
  Array.prototype.fill = function (...args) {
    hold(this.length * ELEMENT_BYTES);
    return fill.apply(this, args);
  };
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    if (length % 64 === 0 || (length < 64 && weightOf(items[0]) >= LARGE_BYTES)) weighed(this);
    return length;
  };
  Array.prototype.map = function <Item>(this: unknown[], ...args: unknown[]) {
    return weighed<Item>(Reflect.apply(map, this, args));
  };
  Array.from = function (this: unknown, ...args: unknown[]) {
    return weighed(Reflect.apply(from, this, args));
  };

  return () => {
    made = 0;
  };
}
