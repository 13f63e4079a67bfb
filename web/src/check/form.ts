// "Check my solution": takes a program to the judge, and shows how it is getting on.

import { proxy } from "comlink";
import attempt from "../../../examples/attempt.py";
import { byId, fill, make } from "../dom.js";
import { notifyFailure } from "../notice.js";
import { readFiles } from "../playground/files.js";
import { Helper, Stopped } from "../remote.js";
import { borrow } from "../sharing.js";
import { keep, recall } from "../storage.js";
import { onShow, showTab } from "../tabs.js";
import { type Bilingual, type Label, language, onLanguage, say } from "../text/language.js";
import type { Checker } from "../workers/checker.js";
import { type ProblemInfo, type Report, renderReport } from "./report.js";

const EXAMPLE_PROBLEM = "boj-2206";

const helper = new Helper<Checker>("checker");
const [problem, dialect] = ["problem", "dialect"].map((id) => byId<HTMLSelectElement>(id));
const [program, status] = [byId<HTMLTextAreaElement>("program"), byId("progress")];

let problems: ProblemInfo[] = [];
let outcome: { problem: string; report: Report } | Label | null = "checkEmpty";

function render(): void {
  const chosen = problem.value || EXAMPLE_PROBLEM;
  const option = ({ id, about }: ProblemInfo) => new Option(`${id}: ${about[language()]}`, id, false, id === chosen);
  if (problems.length) fill(problem, ...problems.map(option));
  describeProblem();

  const shown = outcome;
  const isRunning = shown === null;
  byId("run").hidden = byId("report").hidden = isRunning;
  byId("stop").hidden = status.hidden = !isRunning;
  if (typeof shown === "string") fill(byId("report"), make("p", { className: "faint" }, say()[shown]));
  else if (shown) fill(byId("report"), ...renderReport(shown.report, (input) => toLessons(shown.problem, input)));
}

function describeProblem(): void {
  const info = problems.find(({ id }) => id === problem.value);
  if (!info) return;
  const how = info.function ? say().calls(info.function) : say().wholeProgram;
  fill(byId("layout"), `${how} ${say().layout}: `, make("code", {}, info.layout));
}

function toLessons(problem: string, input: string): void {
  readFiles([new Blob([input])], `--format ${problem}`).then(({ maze }) => {
    showTab("lessons");
    borrow(maze);
  }, notifyFailure);
}

function show(next: typeof outcome): void {
  outcome = next;
  render();
}

async function check(): Promise<void> {
  if (!program.value.trim()) return show("noProgram");
  const id = problem.value;
  const progress = (text: Bilingual) => {
    status.textContent = text[language()];
  };
  status.textContent = say().loading;
  show(null);
  byId("stop").focus();
  try {
    const report = await helper.call((checker) => checker.check(id, dialect.value, program.value, proxy(progress)));
    show({ problem: id, report });
    byId("report").focus();
  } catch (error) {
    helper.stop();
    show(error instanceof Stopped ? "stopped" : "checkEmpty");
    notifyFailure(error);
  }
}

async function listProblems(): Promise<void> {
  if (problems.length) return;
  problems = await helper.call((checker) => checker.problems());
  problems.sort((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }));
  byId<HTMLButtonElement>("run").disabled = false;
  render();
}

export function startCheck(): void {
  // A draft is kept with its problem and language on its first two lines.
  const [kept, keptDialect, ...lines] = (recall("program") ?? `${EXAMPLE_PROBLEM}\npython`).split("\n");
  problem.add(new Option(kept));
  [dialect.value, program.value] = [keptDialect, lines.join("\n")];
  const save = () => keep("program", [problem.value, dialect.value, program.value].join("\n"));

  const form = byId("submission");
  form.oninput = save;
  problem.onchange = describeProblem;
  form.onsubmit = (event) => {
    event.preventDefault();
    void check();
  };
  byId("stop").onclick = () => helper.stop();
  byId("example").onclick = () => {
    [problem.value, dialect.value] = [EXAMPLE_PROBLEM, "python"];
    describeProblem();
    // Unlike setting the value, this can be undone.
    program.focus();
    program.select();
    document.execCommand("insertText", false, attempt);
  };
  onShow("check", () => void listProblems().catch(notifyFailure));
  onLanguage(render);
  render();
}
