import factory from "built/whipcrack.mjs";
import codeName from "built/whipcrack.wasm";
import { Core } from "./core.ts";

/** Tries a module with nothing but an exception that carries a vector. */
export function isNewEnough(): boolean {
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 13, 3, 1, 0, 0);
  return typeof WebAssembly !== "undefined" && WebAssembly.validate(module);
}

export async function loadCore(warn: (text: string) => void): Promise<Core> {
  const response = await fetch(new URL(codeName, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for the program`);
  // Not every host knows the file's type, and streaming insists on it.
  const streams = response.headers.get("Content-Type") === "application/wasm";
  const code = streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  const compiled = await code.catch((error: unknown) => {
    throw new Error(`the host has damaged or blocked its program, or it did not all arrive (${error})`);
  });
  return Core.create(factory, compiled, warn);
}
