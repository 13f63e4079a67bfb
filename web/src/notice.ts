// The one message that stands above the page, until it is dismissed or replaced.

import { byId, fill, make } from "./dom.js";
import { Stopped } from "./remote.js";
import { onLanguage, say, type Words } from "./text/language.js";

const box = byId("notice");
let shown: { lead: (words: Words) => string; details: string[] } | undefined;

/** `details` come from the library, in English. */
export function notify(lead: (words: Words) => string, details: string[] = [], isProblem = false): void {
  shown = { lead, details };
  box.classList.toggle("problem", isProblem);
  render();
}

export function dismiss(): void {
  shown = undefined;
  render();
}

/** For what no remedy is known for. A call that was stopped on purpose is no failure. */
export function notifyFailure(error: unknown): void {
  if (!(error instanceof Stopped)) notify((words) => words.failed, [messageOf(error)], true);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function render(): void {
  box.hidden = !shown;
  const details = shown?.details.map((detail) => make("p", { lang: "en" }, detail)) ?? [];
  fill(byId("notice-text"), make("p", {}, shown?.lead(say())), ...details);
}

byId("notice-close").onclick = dismiss;
onLanguage(render);
