// The page that `mazebreak explain` writes, on the playground's maze.

import { byId } from "./dom.js";
import { work } from "./history.js";
import { notifyFailure } from "./notice.js";
import { Helper } from "./remote.js";
import { currentTab, onShow } from "./tabs.js";
import { type Label, language, onLanguage, say } from "./text/language.js";
import type { Mazes } from "./workers/mazes.js";

export function startLessons(): void {
  const [frame, remark] = [byId<HTMLIFrameElement>("lesson"), byId("lesson-remark")];
  const helper = new Helper<Mazes>("mazes");

  function tell(label: Label | false): void {
    remark.hidden = !label;
    remark.textContent = label ? say()[label] : "";
  }

  async function show(): Promise<void> {
    if (currentTab() !== "lessons") return;
    if (frame.hidden) tell("loading");
    const lesson = await helper.call((mazes) => mazes.lesson(work.maze, language()));
    tell(lesson ? lesson.isSimplified && "lessonSimplified" : "lessonTooLarge");
    frame.hidden = !lesson;
    // Loading the same page again would interrupt it.
    if (lesson && frame.srcdoc !== lesson.html) frame.srcdoc = lesson.html;
    // Its keys work only while it has the focus.
    if (lesson) frame.focus();
  }

  const update = () => void show().catch(notifyFailure);
  onShow("lessons", update);
  onLanguage(update);
  work.onChange(update);
}
