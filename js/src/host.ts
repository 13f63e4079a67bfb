// What the WebAssembly module asks of JavaScript.

type View = Uint8Array | Int32Array | Uint32Array | Float64Array;

export function copyIn(given: ArrayLike<number>, to: View): void {
  to.set(given);
}

/** A view of the module's memory lasts only until the call returns. */
export function copyOut(view: View): View {
  try {
    return view.slice();
  } catch {
    throw memoryError();
  }
}

export function rangeError(message: string): Error {
  return new RangeError(message);
}

export function timeoutError(message: string): Error {
  return named("TimeoutError", message);
}

export function memoryError(): Error {
  return named("MemoryError", "out of memory: free other grids and flows, or use a smaller grid or fewer breaks");
}

function named(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}
