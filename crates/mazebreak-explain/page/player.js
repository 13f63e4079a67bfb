// The position in a lesson, and the controls and keys that move it.

import { byId } from "./dom.js";
import { Memory } from "./memory.js";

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
  #lastSpeed = new Memory("speed", null);

  /** @param {(asked: boolean) => void} onChange Told whether the reader asked, or the clock only ticked. */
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
    this.#speed.value = this.#lastSpeed.recall("1");
    this.#speed.addEventListener("change", () => {
      this.#lastSpeed.keep(this.#speed.value);
      // A slow step must not hold up a faster speed.
      if (this.playing) this.#schedule();
    });
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** @param {Lesson} lesson @param {number} frame */
  load(lesson, frame) {
    this.#last = lesson.frames.length - 1;
    this.#highlight = lesson.mistake?.frame;
    this.#scrub.max = String(this.#last);
    this.#pause();
    // A lesson opens on its introduction, unless it is being resumed.
    this.#show(frame, frame > 0);
  }

  /** Pauses at a frame. @param {number} frame */
  seek(frame) {
    this.#pause();
    this.#show(frame, true);
  }

  #toggle() {
    if (this.playing) this.seek(this.frame);
    else this.#playFrom(this.frame === this.#last ? 0 : this.frame + 1, true);
  }

  /** @param {number} frame @param {boolean} asked */
  #playFrom(frame, asked) {
    if (frame === this.#last || frame === this.#highlight) return this.seek(frame);
    this.#schedule();
    this.#show(frame, asked);
  }

  #schedule() {
    this.#pause();
    const delay = FRAME_MILLISECONDS / Number(this.#speed.value);
    this.#timer = setTimeout(() => this.#playFrom(this.frame + 1, false), delay);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** @param {number} frame @param {boolean} asked */
  #show(frame, asked) {
    this.frame = Math.max(0, Math.min(this.#last, frame));
    this.#scrub.value = String(this.frame);
    byId("position").textContent = `${this.frame} / ${this.#last}`;
    this.#onChange(asked);
  }
}

/**
 * Runs an action on a key, unless it is a browser's shortcut or presses the focused button.
 * The list of speeds keeps only ↑ and ↓, since it still has the focus after a speed is picked.
 * @param {string} key @param {() => void} action
 */
export function onKey(key, action) {
  document.addEventListener("keydown", (event) => {
    const taken = key === " " && event.target instanceof HTMLButtonElement;
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey || taken) return;
    event.preventDefault();
    action();
  });
}
