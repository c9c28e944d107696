// usage: serve.ts PORT [FOLDER]    Serves the site to this machine only, as a good static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { site } from "./places.ts";

const [port = "8080", folder = site] = process.argv.slice(2);
const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const server = createServer(async (request, response) => {
  const name = request.url?.replace(/\?.*/, "").slice(1) || "index.html";
  // The site has no folders.
  const bytes = /^\w[\w.-]*$/.test(name) && (await readFile(join(folder, name)).catch(() => undefined));
  if (!bytes) return void response.writeHead(404, { "Content-Type": "text/plain" }).end("There is no such file.\n");
  const compresses = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
  response.writeHead(200, {
    "Content-Type": types[extname(name)] ?? "application/octet-stream",
    "Cache-Control": /-[A-Z0-9]{8}\./.test(name) ? "max-age=31536000, immutable" : "no-cache",
    ...(compresses && { "Content-Encoding": "gzip" }),
  });
  response.end(compresses ? await promisify(gzip)(bytes) : bytes);
});

server.on("error", (error) => {
  console.error(`whipcrack: cannot serve on port ${port}: ${error.message}; give another --port`);
  process.exit(2);
});
server.listen(Number(port), "127.0.0.1", () => {
  console.error(`whipcrack: serving on http://127.0.0.1:${(server.address() as AddressInfo).port}/ until Ctrl-C`);
});
