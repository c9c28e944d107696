// Makes build/web/site from the page and the compiled program. It fails if a first visit would load too much.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { built, site, source } from "./places.ts";

const mostCompressedBytes = 1_200_000;
const draft = `${site}.new`;

const bundle = (entry: string, options: BuildOptions = {}) =>
  build({
    entryPoints: [join(source, entry)],
    outdir: draft,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome100", "firefox115", "safari16.4"],
    alias: { built },
    loader: { ".wasm": "file" },
    ...options,
  });

const read = (name: string) => readFileSync(join(draft, name));

function nameStarting(start: string): string {
  const name = readdirSync(draft).find((each) => each.startsWith(start));
  if (!name) throw new Error(`the bundle has no file named ${start}…`);
  return name;
}

/** The service worker keeps a file only if it has this digest. */
function address(start: string): string {
  const name = nameStarting(start);
  return `"${name}" data-digest="sha256-${createHash("sha256").update(read(name)).digest("base64")}"`;
}

rmSync(draft, { recursive: true, force: true });
cpSync(join(source, "static"), draft, { recursive: true });
await bundle("page/entry.ts", { entryNames: "main-[hash]" });
await bundle("style/style.css", { entryNames: "style-[hash]" });
const page = read("index.html")
  .toString()
  .replace('"@SCRIPT@"', address("main-"))
  .replace('"@STYLE@"', address("style-"))
  .replace('"@PROGRAM@"', address("whipcrack-"));
writeFileSync(join(draft, "index.html"), page);

const files = readdirSync(draft).sort();
const hash = createHash("sha256");
for (const name of files) hash.update(read(name));
const define = {
  SITE_FILES: JSON.stringify(files.filter((name) => name !== "index.html")),
  SITE_HASH: JSON.stringify(hash.digest("hex").slice(0, 16)),
};
await bundle("worker/service-worker.ts", { format: "iife", define });
const compressed = readdirSync(draft).reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
if (compressed > mostCompressedBytes) throw new Error(`a first visit would load ${compressed} bytes, even gzipped`);

await bundle("page/wiki.ts");
cpSync(join(source, "node_modules/@zip.js/zip.js/LICENSE"), join(draft, "zip.js-LICENSE.txt"));
rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
console.error(`whipcrack: built ${site}; a first visit loads ${Math.round(compressed / 1000)} kB with gzip`);
