// Reads the program's values and containers, as libc++ lays them out. It writes nothing, and no address can make it fail.

import { type Index, LONGEST_VALUE, type Value } from "../../../../replay/recording.js";
import { asValue } from "../../record/record.js";
import type { Leaf, MapShape, Shape } from "./plan.js";

const decoder = new TextDecoder();

export class Memory {
  #words = new Int32Array(0);
  #bytes = new Uint8Array(0);
  #view = new DataView(new ArrayBuffer(0));

  constructor(private readonly buffer: () => ArrayBuffer) {}

  /** A memory that grows leaves its old views empty. */
  get bytes(): Uint8Array {
    if (this.#words.length === 0) this.#renew();
    return this.#bytes;
  }

  #renew(): void {
    const buffer = this.buffer();
    [this.#words, this.#bytes, this.#view] = [new Int32Array(buffer), new Uint8Array(buffer), new DataView(buffer)];
  }

  word(address: number): number {
    if (this.#words.length === 0) this.#renew();
    return this.#words[address >> 2] ?? 0;
  }

  #has(address: number, size: number): boolean {
    return address >= 0 && size >= 0 && address + size <= this.bytes.length;
  }

  value({ kind, size }: Leaf, address: number): Value {
    if (!this.#has(address, size)) return null;
    const view = this.#view;
    if (kind === "float") {
      const number = size === 8 ? view.getFloat64(address, true) : this.#oddFloat(address, size);
      return Number.isFinite(number) ? number : String(number);
    }
    if (kind === "int" && size === 4) return view.getInt32(address, true);
    if (kind === "string") return asValue(this.#text(address, 4 * LONGEST_VALUE)) ?? null;
    if (kind === "bool") return view.getUint8(address) !== 0;
    const number = this.#integer(address, size, kind !== "unsigned");
    // A char that cannot be printed is being used as a small number.
    return kind === "char" && Number(number) >= 32 && Number(number) < 127
      ? String.fromCharCode(Number(number))
      : number;
  }

  #integer(address: number, size: number, isSigned: boolean): Value {
    const view = this.#view;
    if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    const top = address + size - 4;
    let number = isSigned ? view.getInt32(top, true) : view.getUint32(top, true);
    for (let at = top - 4; at >= address; at -= 4) number = number * 2 ** 32 + view.getUint32(at, true);
    if (Number.isSafeInteger(number)) return number;
    let exact = 0n;
    for (let at = top; at >= address; at -= 4) exact = (exact << 32n) | BigInt(view.getUint32(at, true));
    return String(isSigned ? BigInt.asIntN(8 * size, exact) : exact);
  }

  /** A float, or a long double, which has 128 bits here. */
  #oddFloat(address: number, size: number): number {
    const view = this.#view;
    if (size === 4) return view.getFloat32(address, true);
    const [low = 0, middle = 0, top = 0] = [4, 8, 12].map((at) => view.getUint32(address + at, true));
    const fraction = ((top & 0xffff) + (middle + low / 2 ** 32) / 2 ** 32) / 2 ** 16;
    const exponent = (top >>> 16) & 0x7fff;
    const magnitude = exponent === 0x7fff && fraction > 0 ? Number.NaN : (1 + fraction) * 2 ** (exponent - 16383);
    return top >>> 31 ? -magnitude : magnitude;
  }

  /** Where a string's characters begin, and how many they are. A short one holds them itself. */
  characters(address: number): [start: number, count: number] {
    const last = this.bytes[address + 11] ?? 0;
    return last & 128 ? [this.word(address), this.word(address + 4)] : [address, Math.min(last, 10)];
  }

  #text(address: number, most = Infinity): string {
    const [start, count] = this.characters(address);
    return this.#has(start, count) ? decoder.decode(this.#bytes.subarray(start, start + Math.min(count, most))) : "";
  }

  /** Where the items of an array or a vector begin, and how many they are. */
  items(shape: Shape, address: number): [start: number, count: number] {
    if (shape.kind === "array") return [address, shape.length];
    const [start, second] = [this.word(address), this.word(address + 4)];
    if (shape.kind === "bits") return [start, this.#has(start, second / 8) ? second : 0];
    const count = shape.kind === "vector" ? (second - start) / shape.item.size : 0;
    return [start, Number.isInteger(count) && this.#has(start, second - start) ? count : 0];
  }

  bit(start: number, index: number): boolean {
    return ((this.word(start + 4 * (index >> 5)) >>> (index & 31)) & 1) === 1;
  }

  /** Whether `count` items of `size` bytes are all the same. */
  repeats(start: number, size: number, count: number): boolean {
    const { bytes } = this;
    const [units, unit] = (start | size) & 3 ? [bytes, 1] : [this.#words, 4];
    const [step, end] = [size / unit, (start + size * count) / unit];
    for (let at = start / unit + step; at < end; at += 1) if (units[at] !== units[at - step]) return false;
    return true;
  }

  sizeOf({ isHashed }: MapShape, address: number): number {
    return this.word(address + (isHashed ? 12 : 8));
  }

  *nodes(shape: MapShape, address: number): Generator<number> {
    const waiting = [this.word(address + (shape.isHashed ? 8 : 4))];
    for (let left = this.sizeOf(shape, address); left > 0 && waiting.length > 0; ) {
      const node = waiting.pop();
      if (!node) continue;
      left -= 1;
      yield node;
      waiting.push(shape.isHashed ? 0 : this.word(node + 4), this.word(node));
    }
  }

  /** A pair, a tuple or a struct is several indices. A vector is one, since its length may differ from key to key. */
  key(shape: Shape, address: number): Index[] {
    if (shape.kind === "string") return [this.#text(address)];
    if (shape.kind === "struct") return shape.fields.flatMap((field) => this.key(field.shape, address + field.offset));
    if (shape.kind === "map" || shape.kind === "function") return [];
    if (shape.kind === "array" || shape.kind === "vector" || shape.kind === "bits") {
      const [start, length] = this.items(shape, address);
      const parts = Array.from({ length }, (_, at) =>
        "item" in shape ? this.key(shape.item, start + at * shape.item.size) : [Number(this.bit(start, at))],
      );
      const isNested = "item" in shape && shape.item.kind === "vector";
      return shape.kind === "array" ? parts.flat() : [parts.join(isNested ? ";" : ",")];
    }
    const value = this.value(shape as Leaf, address);
    return [typeof value === "string" ? value : Number(value)];
  }
}
