import { startCheck } from "./check/form.js";
import { byId } from "./dom.js";
import { startLessons } from "./lessons.js";
import { startPlayground } from "./playground/playground.js";
import { restore } from "./sharing.js";
import { startTabs } from "./tabs.js";
import { chooseLanguage, type Language, translate } from "./text/language.js";

translate();
for (const button of document.querySelectorAll<HTMLElement>("[data-language]")) {
  button.onclick = () => chooseLanguage(button.dataset.language as Language);
}
await restore();
startPlayground();
startLessons();
startCheck();
startTabs();
byId("loading").remove();
