// Synthesises or decodes the pack's sounds, in a copy of the program, while the game is already on.
import factory from "built/whipcrack.mjs";
import { Core } from "./core.ts";
import { Files } from "./folder.ts";

export interface Order {
  code: WebAssembly.Module;
  packFiles: [path: string, bytes: Uint8Array][];
}

async function fill({ code, packFiles }: Order) {
  const core = await Core.create(factory, code, () => {});
  const files = new Files(core.module.FS);
  for (const [path, bytes] of packFiles) files.write(path, bytes);
  core.call("load_sounds");
  const sounds = Array.from({ length: core.module._web_sound_count() }, (_, sound) => core.samples(sound).slice());
  postMessage(sounds, { transfer: sounds.map((samples) => samples.buffer) });
}

addEventListener("message", ({ data }: MessageEvent<Order>) => fill(data).catch(reportError));
