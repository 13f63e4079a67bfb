// The module is held as text, so that no bundler, server or file system has to find it.
// It is compressed first, since its text would otherwise be half as large again to download.

import base64 from "./wasm/base64.js";
import instantiate from "./wasm/mazebreak_wasm.js";

const NEEDS = "WebAssembly with SIMD, DecompressionStream, and 'wasm-unsafe-eval' in any Content-Security-Policy";

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Compiles the WebAssembly module. Await it before making a grid. Calling it again does nothing more. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

async function load(): Promise<void> {
  try {
    await instantiate({ module_or_path: await unpack() });
  } catch (cause) {
    throw new Error(`mazebreak could not start (${cause}): it needs ${NEEDS}`, { cause });
  }
  isLoaded = true;
}

function unpack(): Promise<ArrayBuffer> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export function checkLoaded(): void {
  if (!isLoaded) throw new Error("mazebreak has not started: await init() before making a grid");
}
