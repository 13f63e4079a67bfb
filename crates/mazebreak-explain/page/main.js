// Holds the reader's choices, and shows the lesson that they make.

import { byId, withData } from "./dom.js";
import { english } from "./english.js";
import { korean } from "./korean.js";
import { legendEntries } from "./legend.js";
import { Memory } from "./memory.js";
import { lengthText } from "./narration.js";
import { onKey, Player } from "./player.js";
import { lengthOf } from "./replay.js";
import { Stage } from "./stage.js";

/** @type {Course} */
const course = JSON.parse(byId("course").textContent ?? "");
/** @type {Record<string, Words>} */
const LANGUAGES = { en: english, ko: korean };

const mazes = course.lessons.map(({ own }) => own.maze);
const lastPlace = new Memory("place", mazes);
const lastCount = new Memory("count", [mazes, course.count]);
// A host that asks for another language overrides what the reader chose before.
const lastLanguage = new Memory("language", course.language);
const browserLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES);
const resumed = lastPlace.recall({ lesson: "0", spare: false, frame: 0 });

/** Each is also the name of the data attribute of the buttons that set it. */
const choices = {
  language: lastLanguage.recall(course.language ?? browserLanguage ?? "en"),
  lesson: resumed.lesson,
  count: lastCount.recall(String(course.count)),
};
let onSpare = false;
/** @type {Stage} */
let stage;
const player = new Player(showFrame);

/** @returns {Voice} */
function currentVoice() {
  return { words: LANGUAGES[choices.language], count: choices.count === "cells" ? "cells" : "steps" };
}

function currentLesson() {
  const { own, spare } = course.lessons[Number(choices.lesson)];
  return onSpare && spare ? spare : own;
}

/** @param {boolean} reveal Whether to scroll the page to the searches. */
function showFrame(reveal) {
  const voice = currentVoice();
  stage.show(player.frame, voice, reveal);
  lastPlace.keep({ lesson: choices.lesson, spare: onSpare, frame: player.frame });
  byId("play").textContent = player.playing ? voice.words.pause : voice.words.play;
}

/** Everything that stays the same from frame to frame. */
function showLesson() {
  const [lesson, voice] = [currentLesson(), currentVoice()];
  const { words } = voice;
  /** @type {Record<string, string>} */
  const labels = words.labels;
  document.documentElement.lang = choices.language;
  document.title = `${course.title} – ${labels.heading}`;
  for (const [element, name] of withData("text")) element.textContent = labels[name];
  for (const [element, name] of withData("label")) element.title = element.ariaLabel = labels[name];
  for (const [name, chosen] of Object.entries(choices)) {
    for (const [button, value] of withData(name)) button.ariaPressed = String(value === chosen);
  }
  byId("title").textContent = onSpare ? words.builtIn : course.title;
  byId("intro").textContent = words.intros[Number(choices.lesson)];
  byId("rules").textContent = `${budgetText(lesson.maze.budget, words)} ${words.order(lesson.maze.order)}`;
  byId("legend").replaceChildren(...legendEntries(lesson, words));
  showNotice(lesson, voice);
  stage = new Stage(lesson, words);
}

/** @param {number} budget @param {Words} words */
function budgetText(budget, words) {
  if (budget === 0) return words.noBreaks;
  if (onSpare || budget === course.askedBreaks) return words.budget(budget);
  return course.askedBreaks === 0 ? words.budgetRaised : words.budgetLowered(budget);
}

/** Says whether this maze shows the mistake, and offers the way on. @param {Lesson} lesson @param {Voice} voice */
function showNotice({ traces, mistake }, voice) {
  const { words } = voice;
  const [best, got] = traces.map(lengthOf).map((steps) => (steps === null ? "" : lengthText(steps, voice)));
  const isDepth = traces[1]?.method === "depth";
  const shown = isDepth ? words.depthMistake(got, best) : words.flagMistake(got, best);
  const hidden = isDepth ? words.noDepthMistake : words.noFlagMistake;
  byId("notice").hidden = traces.length === 1;
  byId("notice").classList.toggle("mistaken", mistake !== null);
  byId("notice-text").textContent = mistake ? shown : hidden;
  byId("jump").hidden = !mistake;
  byId("swap").hidden = mistake !== null && !onSpare;
  byId("swap").textContent = onSpare ? words.backToOwn : words.trySpare;
}

/** @param {boolean} spare */
function openLesson(spare, frame = 0) {
  onSpare = spare;
  showLesson();
  player.load(currentLesson(), frame);
}

function refresh() {
  showLesson();
  showFrame(false);
}

// A host that names the language has a switch of its own.
if (course.language) document.querySelector(".switch:has([data-language])")?.remove();

for (const name of /** @type {const} */ (["language", "lesson", "count"])) {
  for (const [button, value] of withData(name)) {
    const choose = () => {
      choices[name] = value;
      if (name === "language") lastLanguage.keep(value);
      if (name === "count") lastCount.keep(value);
      if (name === "lesson") openLesson(false);
      else refresh();
    };
    button.addEventListener("click", choose);
    if (name === "lesson") onKey(String(Number(value) + 1), choose);
  }
}
byId("swap").addEventListener("click", () => openLesson(!onSpare));
byId("jump").addEventListener("click", () => player.seek(currentLesson().mistake?.frame ?? 0));
// A clicked button gives up the focus, so that Space goes on meaning play.
document.addEventListener("click", ({ detail }) => {
  if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
});
addEventListener("resize", () => stage.isStale && refresh());
openLesson(resumed.spare, resumed.frame);
