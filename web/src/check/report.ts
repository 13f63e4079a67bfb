// Shows the judge's report. What a program printed is only ever text.

import { download, make } from "../dom.js";
import { type Bilingual, language, say } from "../text/language.js";

export interface ProblemInfo {
  id: string;
  about: Bilingual;
  layout: string;
  function: string | null;
}

interface Glyph {
  symbol: string | null;
  costs: number[];
}

interface Passage {
  title: Bilingual;
  text: string;
}

interface Counterexample {
  input: Passage;
  answers: Passage[];
  drawing: { title: Bilingual; floors: Glyph[][][]; legend: Bilingual[] } | null;
  hasLesson: boolean;
}

export interface Report {
  /** Null if the program could not be tested, for the reason in `headline`. */
  verdict: string | null;
  headline: Bilingual[];
  counterexample?: Counterexample | null;
  message?: Passage | null;
  /** The diagnosis first, and then the notes. */
  remarks?: { title: Bilingual; text: Bilingual; isDiagnosis: boolean }[];
}

/** The most characters that are shown of a text. */
const MOST_SHOWN = 4000;

const local = (text: Bilingual): string => text[language()];

export function renderReport(report: Report, onLesson: (input: string) => void): Node[] {
  const { verdict, headline, counterexample, message, remarks = [] } = report;
  const badge = verdict && make("strong", { id: "verdict" }, verdict);
  const className = verdict === "AC" ? "headline passed" : "headline";
  const renderRemark = ({ title, text, isDiagnosis }: (typeof remarks)[number]) =>
    section(title, isDiagnosis ? "diagnosis" : "", make("p", {}, local(text)));
  return [
    make("p", { className }, badge, make("span", {}, headline.map(local).join(": "))),
    ...remarks.filter((remark) => remark.isDiagnosis).map(renderRemark),
    ...(counterexample ? renderCounterexample(counterexample, onLesson) : []),
    ...(message ? [passage(message)] : []),
    ...remarks.filter((remark) => !remark.isDiagnosis).map(renderRemark),
  ];
}

function section(title: Bilingual, className: string, ...children: Node[]): HTMLElement {
  return make("section", { className }, make("h3", {}, local(title)), ...children);
}

function passage({ title, text }: Passage): HTMLElement {
  return section(title, "", make("pre", {}, text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text));
}

function renderCounterexample(found: Counterexample, onLesson: (input: string) => void): Node[] {
  const { input, answers, drawing, hasLesson } = found;
  const isShown = input.text.length <= MOST_SHOWN;
  const shown = isShown ? passage(input) : section(input.title, "", make("p", {}, say().tooLargeToShow));
  const legend = make("p", { className: "faint" }, drawing?.legend.map(local).join(" · "));
  const picture = drawing && section(drawing.title, "drawing", ...drawing.floors.map(renderFloor), legend);
  const button = (label: string, onclick: () => void) => make("button", { type: "button", onclick }, label);
  return [
    make("div", { className: "pair" }, shown, picture),
    make("div", { className: "pair" }, ...answers.map(passage)),
    make(
      "p",
      { className: "row" },
      hasLesson && button(say().toLessons, () => onLesson(input.text)),
      button(say().saveInput, () => download("input.txt", new Blob([input.text], { type: "text/plain" }))),
    ),
  ];
}

function renderFloor(rows: Glyph[][]): HTMLElement {
  const cell = ({ symbol, costs }: Glyph) => {
    const className = [symbol === "#" && "wall", costs.length && "visited"].filter(Boolean).join(" ");
    return make("td", { className }, symbol && make("b", {}, symbol), costs.join(","));
  };
  return make("table", {}, ...rows.map((row) => make("tr", {}, ...row.map(cell))));
}
