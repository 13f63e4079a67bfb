// What the browser keeps between visits. Where storage is forbidden or full, the site works and forgets.

type Key = "language" | "maze" | "program";

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(`mazebreak:${key}`);
  } catch {
    return null;
  }
}

export function keep(key: Key, value: string): void {
  try {
    localStorage.setItem(`mazebreak:${key}`, value);
  } catch {
    // See above.
  }
}
