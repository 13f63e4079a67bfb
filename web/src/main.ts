import { startCheck } from "./check/form.js";
import { byId } from "./dom.js";
import { work } from "./history.js";
import { startLessons } from "./lessons.js";
import { dismiss } from "./notice.js";
import { startPlayground } from "./playground/playground.js";
import { restore } from "./sharing.js";
import { startTabs } from "./tabs.js";
import { chooseLanguage, type Language, translate } from "./text/language.js";

translate();
for (const button of document.querySelectorAll<HTMLElement>("[data-language]")) {
  button.onclick = () => chooseLanguage(button.dataset.language as Language);
}
await restore();
work.onChange(dismiss);
startPlayground();
startLessons();
startCheck();
startTabs();
byId("loading").remove();
