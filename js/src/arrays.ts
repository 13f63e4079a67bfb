// Checks of arrays that hold a value for each cell.

import { check, contains, type Domain, isList, refusal, wrongType } from "./checks.js";

/** For costs and hardness, whose ranges depend on the cell. */
export const ANY_NUMBER: Domain<number> = { type: "number", has: () => true, remedy: "use a number" };

export function checkMask(place: string, mask: unknown, count: number): void {
  const values = list(place, mask, count);
  for (let index = 0; index < count; index++) {
    const value = values[index];
    if (value !== 0 && value !== 1 && typeof value !== "boolean") {
      const remedy = "a mask holds only 0 and 1, or false and true; give any weights as costs";
      throw refusal(`${place}[${index}]`, value, { type: "number", remedy });
    }
  }
}

export function numbers(place: string, given: unknown, count: number, domain = ANY_NUMBER): ArrayLike<number> {
  const values = list(place, given, count);
  for (let index = 0; index < count; index++) {
    if (!contains(domain, values[index])) throw refusal(`${place}[${index}]`, values[index], domain);
  }
  return values as ArrayLike<number>;
}

/** A number for each cell, or one for all. */
export function oneOrEach(place: string, given: unknown, count: number, domain = ANY_NUMBER): ArrayLike<number> {
  return isList(given) ? numbers(place, given, count, domain) : [check(place, given, domain)];
}

function list(place: string, given: unknown, count: number): ArrayLike<unknown> {
  if (!isList(given)) throw wrongType(place, given, "use an array or a typed array, row by row");
  if (isList(given[0])) throw new TypeError(`${place} is an array of rows: pass ${place}.flat()`);
  if (given.length !== count) {
    throw new RangeError(`${place} has ${given.length} values for ${count} cells: give exactly one for each`);
  }
  return given;
}
