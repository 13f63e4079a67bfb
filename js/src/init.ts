// The module is held as text, so that no bundler, server or file system has to find it.

import base64 from "./wasm/base64.js";
import instantiate from "./wasm/mazebreak_wasm.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Compiles the WebAssembly module. Await it before making a grid. Calling it again does nothing more. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

async function load(): Promise<void> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  try {
    await instantiate({ module_or_path: WebAssembly.compile(bytes) });
  } catch (cause) {
    const needs = "WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy";
    throw new Error(`mazebreak could not start (${cause}): it needs ${needs}`, { cause });
  }
  isLoaded = true;
}

export function checkLoaded(): void {
  if (!isLoaded) throw new Error("mazebreak has not started: await init() before making a grid");
}
