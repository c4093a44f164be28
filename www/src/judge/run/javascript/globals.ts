// One worker serves every test, so what a test adds to the globals and the built-in types is taken away again.

const TYPES = [Object, Array, String, Number, BigInt, Function, Map, Set];

/** Gives a function that puts them back as they are now, and says whether it could. */
export function rememberGlobals(): () => boolean {
  const owners: object[] = [Math, ...TYPES, ...TYPES.map((type) => type.prototype)];
  // A property that could not be deleted would cost a new worker for every test.
  const { defineProperty: define } = Object;
  Object.defineProperty = (owner, key, given) =>
    define(owner, key, owners.includes(owner as object) ? { ...given, configurable: true } : given);
  const kept = owners.map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)] as const);
  const globals = new Set(Reflect.ownKeys(globalThis));
  const { ownKeys, deleteProperty, defineProperty, getOwnPropertyDescriptor } = Reflect;
  return () => {
    let isFresh = true;
    for (const [owner, before] of kept) {
      for (const key of ownKeys(owner)) {
        const old: PropertyDescriptor | undefined = getOwnPropertyDescriptor(before, key)?.value;
        if (!old) isFresh = deleteProperty(owner, key) && isFresh;
        else if (!Object.is(getOwnPropertyDescriptor(owner, key)?.value, old.value))
          isFresh = defineProperty(owner, key, old) && isFresh;
      }
    }
    for (const key of ownKeys(globalThis)) if (!globals.has(key)) isFresh = deleteProperty(globalThis, key) && isFresh;
    return isFresh;
  };
}
