// A worker that starts when it is first needed, and can be ended in the middle of a call.

import { type Remote, wrap } from "comlink";

/** What a call rejects with when its worker is ended. */
export class Stopped extends Error {}

export class Helper<Api> {
  readonly #script: URL;
  #running?: { worker: Worker; api: Remote<Api> };
  readonly #waiting = new Set<(reason: Error) => void>();

  /** `name` is that of a file in `workers`. */
  constructor(name: string) {
    this.#script = new URL(`${name}.js`, import.meta.url);
  }

  call<T>(ask: (api: Remote<Api>) => Promise<T>): Promise<T> {
    this.#running ??= this.#start();
    const answer = ask(this.#running.api);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  /** The next call starts a new worker. */
  stop(reason: Error = new Stopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = new Worker(this.#script, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || `${this.#script} did not load`));
    };
    return { worker, api: wrap<Api>(worker) };
  }
}
