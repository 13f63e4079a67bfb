import { classOf, contains, type Domain, isList, isRecord, refusal, wholeBetween, wrongType } from "./checks.js";

/** A cell's place, counted from 0 at the top left. */
export interface Pos {
  row: number;
  col: number;
}

/** One position, an array of them, or an Int32Array of row, col, row, col and so on, such as a route's `path`. */
export type Positions = Pos | readonly Pos[] | Int32Array;

/** Checks positions against the size of a grid. */
export class Bounds {
  readonly #row: Domain<number>;
  readonly #col: Domain<number>;

  constructor(rows: number, cols: number) {
    this.#row = wholeBetween(0, rows - 1);
    this.#col = wholeBetween(0, cols - 1);
  }

  one(place: string, given: unknown): [row: number, col: number] {
    if (!isRecord(given)) throw wrongType(place, given, "use a position such as { row: 0, col: 0 }");
    const { row, col } = given;
    if (!contains(this.#row, row)) throw refusal(`${place}.row`, row, this.#row);
    if (!contains(this.#col, col)) throw refusal(`${place}.col`, col, this.#col);
    return [row, col];
  }

  /** Any `Positions`, as row, col, row, col and so on. */
  many(place: string, given: unknown): ArrayLike<number> {
    if (Array.isArray(given)) return Array.from(given, (at, index) => this.one(`${place}[${index}]`, at)).flat();
    if (isList(given) && classOf(given) === "Int32Array") return this.#packed(place, given as Int32Array);
    return this.one(place, given);
  }

  /** The same, where there must be at least one. */
  ends(place: string, given: unknown): ArrayLike<number> {
    const ends = this.many(place, given);
    if (ends.length === 0) throw new RangeError(`${place} is empty: give at least one position`);
    return ends;
  }

  #packed(place: string, given: Int32Array): Int32Array {
    if (given.length % 2 !== 0) {
      throw new RangeError(`${place} has ${given.length} numbers: give a row and a column for each position`);
    }
    for (let index = 0; index < given.length; index++) {
      const domain = index % 2 === 0 ? this.#row : this.#col;
      if (!domain.has(given[index])) throw refusal(`${place}[${index}]`, given[index], domain);
    }
    return given;
  }
}
