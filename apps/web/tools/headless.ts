// The very program that the site serves, under Node.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Core } from "../page/core.ts";
import { Files } from "../page/folder.ts";
import { built } from "./places.ts";

export function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

export function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

/** Gives the program, and a function that hands it a file. `pack` is a folder, or `builtin`. */
export async function openHeadless(pack: string): Promise<[Core, (file: string) => string]> {
  const { default: factory } = await import(pathToFileURL(join(built, "whipcrack.mjs")).href);
  const code = await WebAssembly.compile(readFileSync(join(built, "whipcrack.wasm")));
  const core = await Core.create(factory, code, console.error);
  const files = new Files(core.module.FS);
  if (pack !== "builtin")
    for (const name of filesUnder(pack)) files.write(`/pack/${name}`, readFileSync(join(pack, name)));
  core.call("load_pack", pack === "builtin" ? "" : "/pack");
  return [core, (file) => files.write("/input/replay.txt", readFileSync(file))];
}
