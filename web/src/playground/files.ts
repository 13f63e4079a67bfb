// Generating, opening and saving mazes.

import { byId, download, fill, make } from "../dom.js";
import { work } from "../history.js";
import { emptyMaze, type Maze, MOST_SIDE } from "../maze.js";
import { messageOf, notify, notifyFailure } from "../notice.js";
import { Helper } from "../remote.js";
import { currentTab } from "../tabs.js";
import { say } from "../text/language.js";
import type { Mazes } from "../workers/mazes.js";

const MOST_BYTES = 64 * 2 ** 20;

const helper = new Helper<Mazes>("mazes");

export async function saveText(): Promise<void> {
  const text = await helper.call((mazes) => mazes.text(work.maze));
  download("maze.txt", new Blob([text], { type: "text/plain" }));
}

/** The budget stays as it is, unless the file or the options give one. */
export async function readFiles(files: Blob[], options: string): Promise<{ maze: Maze; remarks: string[] }> {
  if (files.some(({ size }) => size > MOST_BYTES)) throw new Error("the file is over 64 MB: use the command line");
  // Of a ROS map's two files, the YAML is the one to read.
  const isYaml = (file: Blob) => file instanceof File && /\.ya?ml$/i.test(file.name);
  const [file, image] = files.toSorted((one, other) => Number(isYaml(other)) - Number(isYaml(one)));
  if (files.length > (isYaml(file) ? 2 : 1)) throw new Error("there are several files: choose one");
  if (isYaml(file) && !image) throw new Error("a ROS map is two files: choose the YAML file and its image together");
  return helper.call((mazes) => mazes.read(file, image, options, work.maze.rules.breaks ?? undefined));
}

export function bindGenerating(): void {
  const [dialog, form] = [byId<HTMLDialogElement>("generating"), byId<HTMLFormElement>("recipe")];
  const input = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  input("rows").max = input("cols").max = `${MOST_SIDE}`;
  byId("generate").onclick = () => {
    input("seed").valueAsNumber = Math.floor(Math.random() * 10_000);
    dialog.showModal();
  };

  async function generate(): Promise<void> {
    const [rows, cols, seed] = ["rows", "cols", "seed"].map((name) => input(name).valueAsNumber);
    const family = input("family").value;
    const maze =
      family === "empty"
        ? emptyMaze(rows, cols)
        : await helper.call((mazes) => mazes.generate(family, rows, cols, seed));
    work.change({ ...maze, rules: work.maze.rules });
  }
  form.onsubmit = () => void generate().catch(notifyFailure);
}

export function bindOpening(): void {
  const [dialog, refusal] = [byId<HTMLDialogElement>("opening"), byId("refusal")];
  const [pasted, chooser, options] = ["pasted", "file", "options"].map((id) => byId<HTMLInputElement>(id));

  /** A refusal leaves the dialog open with the same input, so that an option can be added. */
  async function read(): Promise<void> {
    try {
      const files = chooser.files?.length ? [...chooser.files] : [new Blob([pasted.value])];
      const { maze, remarks } = await readFiles(files, options.value);
      work.change(maze);
      notify((words) => words.opened, remarks);
      byId<HTMLFormElement>("source").reset();
      dialog.close();
    } catch (error) {
      // A module that has run out of memory cannot be used again.
      helper.stop();
      fill(refusal, make("p", {}, say().unreadable), make("p", { lang: "en" }, messageOf(error))).hidden = false;
      if (!dialog.open) dialog.showModal();
    }
  }

  /** What is pasted or dropped anywhere on the playground. */
  function receive(event: Event, data: DataTransfer | null): void {
    const isForField = event.target instanceof Element && event.target.closest("dialog");
    if (!data || currentTab() !== "playground" || (isForField && data.files.length === 0)) return;
    event.preventDefault();
    [chooser.files, pasted.value, options.value] = [data.files, data.getData("text"), ""];
    void read();
  }

  byId("open").onclick = () => {
    refusal.hidden = true;
    dialog.showModal();
  };
  pasted.oninput = () => {
    chooser.value = "";
  };
  byId("source").onsubmit = (event) => {
    event.preventDefault();
    void read();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => currentTab() === "playground" && event.preventDefault());
}
