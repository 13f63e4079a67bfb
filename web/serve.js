// Serves target/web to this machine alone, on PORT or the first free port from 8000.

import { context } from "esbuild";

const { PORT } = process.env;
const server = await context({});
const { port } = await server.serve({
  servedir: "../target/web",
  host: "127.0.0.1",
  port: PORT ? Number(PORT) : undefined,
});
console.log(`Open http://127.0.0.1:${port}/ in a browser. Ctrl-C stops the server.`);
