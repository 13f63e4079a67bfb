// Keeps the reader's choices across a reload.
//
// They are in the tab's session storage, and not in the address: a page in a frame may have no address of its own,
// and browsers limit how often one may change. A sandboxed frame has no storage, and simply forgets.

/** One remembered value. It holds only while its `context` is the same, so another maze starts afresh. */
export class Memory {
  #key;
  #context;

  /** @param {string} name @param {unknown} context */
  constructor(name, context) {
    this.#key = `mazebreak-explain:${name}`;
    this.#context = JSON.stringify(context);
  }

  /** @template T @param {T} otherwise @returns {T} */
  recall(otherwise) {
    try {
      const { context, value } = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
      return context === this.#context ? value : otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {unknown} value */
  keep(value) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ context: this.#context, value }));
    } catch {
      // Storage is forbidden or full, and the lessons work without it.
    }
  }
}
