// The budget's slider and the other rules.

import { byId } from "../dom.js";
import { work } from "../history.js";
import type { Rules } from "../maze.js";
import { onLanguage, say } from "../text/language.js";

/** The slider's last notch is "any". A file may bring a larger budget, which stands until the slider is moved. */
const ANY = 21;

export function bindRules(): void {
  const [slider, menus] = [byId<HTMLInputElement>("budget"), byId("more-rules").querySelectorAll("select")];
  slider.max = `${ANY}`;

  function show(): void {
    const { rules } = work.maze;
    slider.value = `${rules.breaks === null ? ANY : Math.min(rules.breaks, ANY - 1)}`;
    slider.ariaValueText = byId("budget-value").textContent = `${rules.breaks ?? say().any}`;
    for (const menu of menus) {
      // Each option's value is JSON.
      const value = JSON.stringify(rules[menu.name as keyof Rules]);
      if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
      menu.value = value;
      menu.disabled = rules.moves === 4 && "diagonal" in menu.dataset;
    }
  }

  const set = (change: Partial<Rules>, gesture?: unknown) =>
    work.change({ ...work.maze, rules: { ...work.maze.rules, ...change } }, gesture);
  let slide = {};
  slider.oninput = () => set({ breaks: slider.valueAsNumber === ANY ? null : slider.valueAsNumber }, slide);
  slider.onchange = () => {
    slide = {};
  };
  for (const menu of menus) menu.onchange = () => set({ [menu.name]: JSON.parse(menu.value) });
  work.onChange(show);
  onLanguage(show);
  show();
}
