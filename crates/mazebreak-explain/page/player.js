// The position in a lesson, and the controls and keys that move it.

import { byId } from "./dom.js";

/** At normal speed: long enough to follow a step. */
const FRAME_MILLISECONDS = 1200;

export class Player {
  frame = 0;
  #last = 0;
  /** The frame at which playing pauses by itself. @type {number | undefined} */
  #highlight;
  /** @type {number | undefined} */
  #timer;
  #onChange;
  #scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    /** @type {[button: string, key: string, action: () => void][]} */
    const controls = [
      ["first", "Home", () => this.seek(0)],
      ["back", "ArrowLeft", () => this.seek(this.frame - 1)],
      ["play", " ", () => this.#toggle()],
      ["forward", "ArrowRight", () => this.seek(this.frame + 1)],
      ["last", "End", () => this.seek(this.#last)],
    ];
    for (const [button, key, action] of controls) {
      byId(button).addEventListener("click", action);
      onKey(key, action);
    }
    this.#scrub.addEventListener("input", () => this.seek(this.#scrub.valueAsNumber));
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** @param {Lesson} lesson */
  load(lesson) {
    this.#last = lesson.frames.length - 1;
    this.#highlight = lesson.mistake?.frame;
    this.#scrub.max = String(this.#last);
    this.seek(0);
  }

  /** Pauses at a frame. @param {number} frame */
  seek(frame) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#show(frame);
  }

  #toggle() {
    if (this.playing) this.seek(this.frame);
    else this.#playFrom(this.frame === this.#last ? 0 : this.frame + 1);
  }

  /** @param {number} frame */
  #playFrom(frame) {
    if (frame === this.#last || frame === this.#highlight) return this.seek(frame);
    this.#timer = setTimeout(() => this.#playFrom(frame + 1), FRAME_MILLISECONDS / Number(this.#speed.value));
    this.#show(frame);
  }

  /** @param {number} frame */
  #show(frame) {
    this.frame = Math.max(0, Math.min(this.#last, frame));
    this.#scrub.value = String(this.frame);
    byId("position").textContent = `${this.frame} / ${this.#last}`;
    this.#onChange();
  }
}

/**
 * Runs an action on a key, unless the browser or the focused control has its own use for it.
 * @param {string} key @param {() => void} action
 */
export function onKey(key, action) {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const taken = target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey || taken) return;
    event.preventDefault();
    action();
  });
}
