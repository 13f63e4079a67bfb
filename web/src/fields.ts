// The fields of the page's address. They are after the `#`, which is never sent to a server.

type Name = "tab" | "maze";

const fields = () => new URLSearchParams(location.hash.slice(1));

export const field = (name: Name): string | null => fields().get(name);

/** The browser's Back button returns to the last tab, but is no undo. */
export function setField(name: Name, value: string | null): void {
  if (field(name) === value) return;
  const changed = fields();
  if (value === null) changed.delete(name);
  else changed.set(name, value);
  history[name === "tab" ? "pushState" : "replaceState"](null, "", `#${changed}`);
}
