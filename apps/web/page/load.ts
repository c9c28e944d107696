import factory from "built/whipcrack.mjs";
import codeName from "built/whipcrack.wasm";
import { Core } from "./core.ts";

export async function loadCore(warn: (text: string) => void): Promise<Core> {
  const response = await fetch(new URL(codeName, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for the program`);
  // Not every host knows the file's type, and streaming insists on it.
  const streams = response.headers.get("Content-Type") === "application/wasm";
  const code = streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  return Core.create(factory, await code, warn);
}
