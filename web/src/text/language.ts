// The page's language.

import { keep, recall } from "../storage.js";
import { english } from "./english.js";
import { korean } from "./korean.js";

export type Language = "en" | "ko";
export type Words = typeof english;
/** The entries that take no arguments. */
export type Label = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];
/** A message of the judge's catalogue. */
export type Bilingual = Record<Language, string>;

let current: Language = (recall("language") ?? navigator.language).startsWith("ko") ? "ko" : "en";
const listeners: (() => void)[] = [];

export const language = (): Language => current;
export const say = (): Words => (current === "ko" ? korean : english);

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

export function chooseLanguage(chosen: Language): void {
  current = chosen;
  keep("language", chosen);
  translate();
  for (const listener of listeners) listener();
}

/** Fills in every element that names an entry, in `data-text` or `data-label`. */
export function translate(): void {
  document.documentElement.lang = current;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label], [data-language]")) {
    const { text, label, language } = element.dataset;
    if (text) element.textContent = say()[text as Label];
    if (label) element.ariaLabel = element.title = say()[label as Label];
    if (language) element.ariaPressed = String(language === current);
  }
}
