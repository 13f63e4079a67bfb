// The three parts of the site, of which the address names one.

import { byId } from "./dom.js";
import { field, setField } from "./fields.js";
import { dismiss } from "./notice.js";

const TABS = ["playground", "lessons", "check"] as const;
export type Tab = (typeof TABS)[number];

const listeners: (() => void)[] = [];

export const currentTab = (): Tab => TABS.find((tab) => tab === field("tab")) ?? "playground";

/** Calls `listener` whenever a tab comes into view. */
export function onShow(tab: Tab, listener: () => void): void {
  listeners.push(() => currentTab() === tab && listener());
}

export function showTab(shown: Tab): void {
  if (shown !== currentTab()) setField("tab", shown === "playground" ? null : shown);
  for (const tab of TABS) {
    byId(tab).hidden = tab !== shown;
    byId(`to-${tab}`).ariaCurrent = tab === shown ? "page" : null;
  }
  for (const listener of listeners) listener();
}

export function startTabs(): void {
  for (const tab of TABS) {
    byId(`to-${tab}`).onclick = () => {
      dismiss();
      showTab(tab);
    };
  }
  addEventListener("hashchange", () => showTab(currentTab()));
  showTab(currentTab());
}
