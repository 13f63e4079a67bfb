// WebAssembly would turn any value into some number, so each is checked first.
// A refusal names the place, the cause and the remedy.

/** The values that something may take. */
export interface Domain<T> {
  /** A value of another type gets a TypeError, and one of this type a RangeError. */
  type: "number" | "string";
  has(value: T): boolean;
  remedy: string;
}

export function between(least: number, most: number): Domain<number> {
  const remedy = `use a number from ${least} ${upTo(most)}`;
  return { type: "number", has: (value) => least <= value && value <= most, remedy };
}

export function wholeBetween(least: number, most: number): Domain<number> {
  const remedy = `use a whole number from ${least} ${upTo(most)}`;
  return { type: "number", has: (value) => least <= value && value <= most && Math.floor(value) === value, remedy };
}

export function oneOf<const T extends number | string>(...choices: T[]): Domain<T> {
  const type = typeof choices[0] === "number" ? "number" : "string";
  return { type, has: (value) => choices.includes(value), remedy: `use one of ${choices.map(show).join(", ")}` };
}

function upTo(most: number): string {
  return most === Infinity ? "up" : `to ${most}`;
}

export function contains<T>(domain: Domain<T>, value: unknown): value is T {
  return typeof value === domain.type && domain.has(value as T);
}

export function check<T>(place: string, value: unknown, domain: Domain<T>): T {
  if (contains(domain, value)) return value;
  throw refusal(place, value, domain);
}

export function refusal(place: string, value: unknown, { type, remedy }: Omit<Domain<never>, "has">): Error {
  return new (typeof value === type ? RangeError : TypeError)(`${place} is ${show(value)}: ${remedy}`);
}

export function wrongType(place: string, value: unknown, remedy: string): TypeError {
  return new TypeError(`${place} is ${show(value)}: ${remedy}`);
}

/** Checks that an object has no key but the `known` ones, so that a misspelt option is never ignored. */
export function checkKeys(place: string, value: unknown, known: readonly string[]): void {
  if (!isRecord(value)) throw wrongType(place, value, `use an object with any of ${known.join(", ")}`);
  for (const key in value) {
    if (!known.includes(key)) throw new TypeError(`${place} has no ${show(key)}: use ${known.join(", ")}`);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** The name of an object's class. Unlike `instanceof`, it knows the arrays of other frames. */
export function classOf(value: object): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const name = classOf(value);
  return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;
}
