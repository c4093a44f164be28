// The types of node-inspect-extracted do not compile, so tsconfig.json puts these in their place.

export function inspect(value: unknown, options?: object): string;
export function format(...values: unknown[]): string;
